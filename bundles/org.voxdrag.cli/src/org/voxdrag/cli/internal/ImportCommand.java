package org.voxdrag.cli.internal;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.voxdrag.base.Arguments;
import org.voxdrag.base.AtomicFile;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.model.RuleGroup;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.study.MeshImport;
import org.voxdrag.study.MeshSet;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a study from meshes. */
@Command(name = "import", description = "Make a study that runs from meshes, which are the parts of one vehicle.")
final class ImportCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "STL, OBJ, PLY, glTF, GLB or VOX files, packed with gzip or not.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "STUDY",
            description = "The .voxdrag file to write.")
    private String output = "";

    @Mixin
    private MeshOptions meshes = new MeshOptions();

    @Override
    public Integer call() {
        Path target = Arguments.path(output);
        if (!StudyFile.isStudy(target)) {
            throw misuse("-o: the name of a study must end in .voxdrag");
        }
        AtomicFile.requireWritable(target);
        List<Path> paths = files.stream().map(Arguments::path).toList();
        RuleGroup group = meshes.group(this);
        MeshImport made = MeshImport.of(
                MeshFiles.baseName(target),
                MeshSet.read(
                        paths, meshes.axes(this, paths), terminal().progress().slice(0, 0.6)),
                group,
                terminal().progress());
        meshes.applyLaw(this, ((Vehicle) made.study().getBaseline()).getAero());
        Optional<Path> backup = AtomicFile.backUp(target);
        StudyFile.save(made.study(), target);
        made.warnings().forEach(warning -> terminal().warn(files.get(0) + ": " + warning));
        if (json) {
            JsonObject result = new JsonObject();
            result.addProperty("study", output);
            backup.ifPresent(kept -> result.addProperty("backup", kept.toString()));
            result.add("assumed", Json.of(made.assumptions()));
            result.add("warnings", Json.of(made.warnings()));
            terminal().print(result);
        } else {
            terminal()
                    .out()
                    .println("Wrote " + output + ": " + made.assumptions().get(0) + ".\nAssumed:");
            made.assumptions().stream().skip(1).forEach(line -> terminal().out().println("  " + line + "."));
            backup.ifPresent(kept -> terminal().out().println("The file that was there is kept as " + kept + "."));
        }
        return 0;
    }
}
