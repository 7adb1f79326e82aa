package org.voxdrag.model.file;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.xmi.XMLResource;
import org.eclipse.emf.ecore.xmi.impl.XMIResourceImpl;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.AtomicFile;
import org.voxdrag.base.io.Limit;
import org.voxdrag.base.io.TextFile;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.ScenarioValue;
import org.voxdrag.model.Study;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.internal.FileGaps;
import org.voxdrag.model.kinds.ScenarioKinds;
import org.voxdrag.model.rules.Elements;
import org.xml.sax.SAXException;

/** The self-contained study file: XMI in UTF-8 with LF line ends. An unchanged study saves to the same bytes. */
public final class StudyFile {
    public static final String EXTENSION = "voxdrag";
    /** The version of the format that this release writes, and the newest that it reads. */
    public static final int FORMAT_VERSION = 2;

    /** A merge marks the start of a conflict by a line that begins with so many of <. */
    private static final int CONFLICT_MARKS = 7;

    private StudyFile() {}

    public static boolean isStudy(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + EXTENSION);
    }

    /** Loads a study. Any fault in the file is fatal; a study that loads may still have problems that stop it running. */
    public static Study load(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            Limit.FILE.require(Files.size(file));
            in.mark(4);
            if (!TextFile.charset(in.readNBytes(4)).equals(StandardCharsets.UTF_8)) {
                throw new InputException("line 1: it is in UTF-16; save it as UTF-8");
            }
            in.reset();
            Study study = parse(in, file);
            SharedGrounds.resolve(study);
            Migration.upgrade(study);
            study.getScenarios().forEach(StudyFile::complete);
            return study;
        } catch (IOException e) {
            throw InputException.of(file, "read", e);
        } catch (InputException e) {
            throw e.in(file.toString());
        }
    }

    private static Study parse(InputStream in, Path file) throws IOException {
        try {
            return StudyParser.parse(in);
        } catch (InputException e) {
            throw (e.getCause() instanceof SAXException ? conflictIn(file) : Optional.<Integer>empty())
                    .map(line -> new InputException(
                            "line " + line
                                    + ": a merge left a conflict here; keep one of its two versions, and remove the lines that mark it",
                            e))
                    .orElse(e);
        }
    }

    /** The number of the first line that marks a conflict. */
    private static Optional<Integer> conflictIn(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
                int line = 1;
                int marks = 0;
                for (int next = in.read(); next >= 0; next = in.read()) {
                    line += next == '\n' ? 1 : 0;
                    marks = next == '\n' ? 0 : next == '<' && marks >= 0 ? marks + 1 : -1;
                    if (marks == CONFLICT_MARKS) {
                        return Optional.of(line);
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** A newer plug-in may have parameters that the file does not. */
    private static void complete(Scenario scenario) {
        for (ScenarioValue added : ScenarioKinds.addMissingValues(scenario)) {
            FileGaps.noteMissing(added, VoxdragPackage.Literals.SCENARIO_VALUE__VALUE);
            Elements.assignIds(added, (Study) scenario.eContainer());
        }
    }

    /** Saves a study, valid or not. A failure leaves the old file whole. */
    public static void save(Study study, Path file) {
        Study copy = EcoreUtil.copy(study);
        copy.setFormatVersion(FORMAT_VERSION);
        Elements.assignIds(copy);
        SharedGrounds.link(copy);
        XMLResource resource = new XMIResourceImpl(URI.createURI("study"));
        resource.getContents().add(copy);
        Map<String, Object> options = Map.of(
                XMLResource.OPTION_ENCODING,
                "UTF-8",
                XMLResource.OPTION_LINE_DELIMITER,
                "\n",
                XMLResource.OPTION_LINE_WIDTH,
                100,
                // Else a default that changed in a later release would change old studies.
                XMLResource.OPTION_KEEP_DEFAULT_CONTENT,
                true,
                XMLResource.OPTION_XML_MAP,
                StudyParser.bulkAsElements(),
                XMLResource.OPTION_PROCESS_DANGLING_HREF,
                XMLResource.OPTION_PROCESS_DANGLING_HREF_DISCARD);
        AtomicFile.write(file, out -> resource.save(out, options));
    }
}
