package org.voxdrag.tunnel;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Optionals;

/**
 * Where a run goes.
 *
 * @param ranks how many MPI processes it may take; with 1, MPI is not used
 * @param hostFile for other machines than this one, in the form that the installed MPI reads
 */
public record Machines(int ranks, Optional<Path> hostFile) {
    private static final int MOST_RANKS = 4096;
    private static final int MOST_BYTES = 1 << 20;
    /** A host, with its slots as MPICH or as Open MPI writes them. */
    private static final Pattern HOST =
            Pattern.compile("\\w[\\w.@-]*(?::(\\d{1,4}))?(?:\\s+(?:slots=(\\d{1,4})|(?!slots=)[\\w-]+=\\S+))*");

    public Machines {
        if (ranks < 1 || ranks > MOST_RANKS) {
            throw new InputException("the ranks must be between 1 and " + MOST_RANKS);
        }
    }

    /** All the cores of this machine. */
    public static Machines local() {
        return new Machines(Runtime.getRuntime().availableProcessors(), Optional.empty());
    }

    /** All the slots of a host file. */
    public static Machines of(Path hostFile) {
        List<String> lines;
        try (InputStream in = Files.newInputStream(hostFile)) {
            lines = new String(in.readNBytes(MOST_BYTES), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        } catch (IOException e) {
            throw InputException.of(hostFile, "read", e);
        }
        int slots = 0;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).replaceFirst("#.*", "").strip();
            Matcher host = HOST.matcher(line);
            if (line.length() < 1000 && host.matches()) {
                slots += Integer.parseInt(Optionals.of(host.group(1))
                        .or(() -> Optionals.of(host.group(2)))
                        .orElse("1"));
            } else if (!line.isEmpty()) {
                throw new InputException(hostFile + ", line " + (i + 1)
                        + ": write a host as NAME:CORES, or for Open MPI as NAME slots=CORES");
            }
        }
        if (slots == 0) {
            throw new InputException(hostFile + ": it names no host");
        }
        return new Machines(Math.min(slots, MOST_RANKS), Optional.of(hostFile.toAbsolutePath()));
    }

    public Machines withRanks(int count) {
        return new Machines(count, hostFile);
    }

    /** The words that start so many ranks. MPICH and Open MPI both know them. */
    List<String> launcher(int count) {
        List<String> words = new ArrayList<>(List.of("mpirun", "-np", String.valueOf(count)));
        hostFile.ifPresent(file -> words.addAll(List.of("-machinefile", file.toString())));
        return words;
    }
}
