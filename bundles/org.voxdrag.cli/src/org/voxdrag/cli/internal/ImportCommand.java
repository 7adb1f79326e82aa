package org.voxdrag.cli.internal;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.Arguments;
import org.voxdrag.base.io.AtomicFile;
import org.voxdrag.exchange.Importer;
import org.voxdrag.exchange.installed.Importers;
import org.voxdrag.exchange.project.PrefabUpdate;
import org.voxdrag.exchange.project.UnityVehicles;
import org.voxdrag.exchange.scripts.MeaningChoice;
import org.voxdrag.geometry.cad.Gmsh;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.model.RuleGroup;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.plugins.Extension;
import org.voxdrag.study.ImportAs;
import org.voxdrag.study.calibration.Calibration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes a study from the files of any importer. */
@Command(
        name = "import",
        description =
                "Make a study that runs from meshes, which are the parts of one vehicle, or from a Unity project, prefab or scene.")
final class ImportCommand extends Subcommand {

    /** Any vehicle can have its voxels fitted, but only meshes can have them placed by a rule. */
    private static final String[] FOR_PLACING = {
        "--placement", "--voxels", "--within", "--range", "--symmetric", "--strengths-only", "--keep-hand-placed"
    };

    @Parameters(
            arity = "0..*",
            paramLabel = "FILE",
            description =
                    "STL, OBJ, PLY, glTF, GLB, VOX, FBX, Collada, 3MF, Draco, STEP or IGES files, packed with gzip or not; a Unity project's folder, or one .prefab or .unity file; or one file that a plug-in reads.")
    private List<String> files = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "STUDY",
            description = "The .voxdrag file to write.")
    private String output = "";

    @Option(
            names = "--as",
            paramLabel = "KIND",
            description =
                    "What meshes become: car (the default), or body, which has no wheels, lifts where it is thin, and flies.")
    private String as = "car";

    @Mixin
    private MeshOptions meshes = new MeshOptions();

    @Mixin
    private UnityOptions unity = new UnityOptions();

    @Option(
            names = "--update",
            paramLabel = "STUDY",
            description =
                    "Unity: bring what has changed into the study that came from it, and keep your own work. Without a FILE, it reads the one that was imported; without -o, it writes the study itself.")
    private String update = "";

    @Option(
            names = "--install",
            description = "Install gmsh, which reads STEP and IGES, for this user, with micromamba or conda.")
    private boolean install;

    @Override
    public Integer call() {
        if (install) {
            installGmsh();
            return 0;
        }
        List<Path> paths = files.stream().map(Arguments::path).toList();
        if (given("--update").isPresent()) {
            update(paths);
        } else if (files.isEmpty()) {
            throw misuse("give one or more files to import");
        } else if (unity.lists()) {
            list(paths);
        } else if (given("--output").isEmpty()) {
            throw misuse("give the study to write, with -o or --output");
        } else {
            create(paths, target(output));
        }
        return 0;
    }

    private Path target(String name) {
        Path target = Arguments.path(name);
        if (!StudyFile.isStudy(target)) {
            throw misuse((name.equals(output) ? "-o" : "--update") + ": the name of a study must end in .voxdrag");
        }
        AtomicFile.requireWritable(target);
        return target;
    }

    private void list(List<Path> paths) {
        given("--output").ifPresent(option -> {
            throw misuse("--list writes nothing, so it takes no -o");
        });
        importerOf(paths);
        UnityVehicles found = unity.read(this, paths.get(0));
        List<Vehicle> vehicles = unity.pick(this, paths.get(0), found);
        Stream.concat(
                        vehicles.stream()
                                .flatMap(vehicle -> found.lossesOf(vehicle).stream())
                                .distinct(),
                        found.notes().stream())
                .forEach(note -> warn(files.get(0), new Finding(Finding.Kind.LEFT_OUT, "unity", note)));
        if (json) {
            JsonObject result = new JsonObject();
            result.add("vehicles", UnityOutput.json(vehicles));
            print(result);
        } else {
            UnityOutput.list(vehicles, terminal().out());
        }
    }

    private void update(List<Path> paths) {
        given("--vehicle", "--list", "--law", "--as")
                .or(() -> givenForMeshes())
                .or(() -> given(FOR_PLACING))
                .ifPresent(option -> {
                    throw misuse(option + " does not go with --update");
                });
        if (!paths.isEmpty()) {
            importerOf(paths);
        }
        String written = output.isEmpty() ? update : output;
        Path target = target(written);
        List<MeaningChoice> choices = unity.choices(this);
        Study study = StudyFile.load(Arguments.path(update));
        PrefabUpdate.Outcome outcome;
        try {
            PrefabUpdate fresh = PrefabUpdate.read(
                    study,
                    paths.stream().findFirst(),
                    vehicle -> choices,
                    terminal().progress());
            unity.requireUsed(
                    this,
                    PrefabUpdate.linkedIn(study).stream()
                            .flatMap(vehicle -> fresh.counterpart(vehicle).stream())
                            .toList());
            Calibration.tieAll(study, evaluator.workshop(), terminal().progress());
            outcome = fresh.applyTo(study);
        } catch (InputException e) {
            throw e.in("updating " + update);
        }
        Optional<Path> backup = AtomicFile.backUp(target);
        StudyFile.save(study, target);
        outcome.warnings().forEach(finding -> warn(written, finding));
        if (json) {
            JsonObject result = new JsonObject();
            result.addProperty("study", written);
            backup.ifPresent(kept -> result.addProperty("backup", kept.toString()));
            result.add("changed", Json.of(outcome.changed()));
            result.add("kept", Json.of(outcome.kept()));
            result.add("warnings", Json.of(Finding.messages(outcome.warnings())));
            print(Json.withFindings(result, outcome.warnings()));
        } else {
            terminal().out().println("Wrote " + written + ".");
            UnityOutput.print(outcome, terminal().out());
            printBackup(backup);
        }
    }

    private void printBackup(Optional<Path> backup) {
        backup.ifPresent(kept -> terminal().out().println("The file that was there is kept as " + kept + "."));
    }

    private void create(List<Path> paths, Path target) {
        Importer.Result made = read(paths, MeshFiles.baseName(target));
        Map<String, FitOutcome> fits = CoveredInput.addFits(this, meshes, made.study());
        Map<Boolean, List<Finding>> assumed = made.findings().stream()
                .collect(Collectors.partitioningBy(finding -> finding.kind() == Finding.Kind.ASSUMED));
        Optional<Path> backup = AtomicFile.backUp(target);
        StudyFile.save(made.study(), target);
        assumed.get(false).forEach(finding -> warn(paths, finding));
        if (json) {
            JsonObject result = new JsonObject();
            result.addProperty("study", output);
            backup.ifPresent(kept -> result.addProperty("backup", kept.toString()));
            result.add(
                    "assumed",
                    Json.of(Stream.concat(Stream.of(made.summary()), Finding.messages(assumed.get(true)).stream())
                            .toList()));
            result.add("warnings", Json.of(Finding.messages(assumed.get(false))));
            List<Vehicle> linked = PrefabUpdate.linkedIn(made.study());
            if (!linked.isEmpty()) {
                result.add("vehicles", UnityOutput.json(linked));
            }
            if (!fits.isEmpty()) {
                result.add("fits", FitOutcome.json(fits));
            }
            print(Json.withFindings(result, made.findings()));
        } else {
            terminal()
                    .out()
                    .println("Wrote " + output + ": " + Terminal.oneLine(made.summary())
                            + (assumed.get(true).isEmpty() ? "." : ".\nAssumed:"));
            Finding.messages(assumed.get(true))
                    .forEach(line -> terminal().out().println("  " + Terminal.oneLine(line) + "."));
            FitOutcome.print(fits, terminal().out());
            printBackup(backup);
        }
    }

    private void installGmsh() {
        if (!files.isEmpty() || !output.isEmpty()) {
            throw misuse("--install takes no files");
        }
        String program = Gmsh.install(terminal().progress()).program().toString();
        if (json) {
            JsonObject place = new JsonObject();
            place.addProperty("gmsh", program);
            print(place);
        } else {
            terminal().out().println("gmsh is installed as " + program);
        }
    }

    private Extension<Importer> importerOf(List<Path> paths) {
        Importers.INSTALLED.faults().forEach(terminal()::warnOnce);
        List<Extension<Importer>> importers =
                paths.stream().map(Importers::require).distinct().toList();
        Extension<Importer> importer = importers.stream()
                .filter(each -> !each.instance().readsMeshes())
                .findFirst()
                .orElse(importers.get(0));
        if (!importer.instance().readsMeshes()) {
            requireAlone(importer.instance(), paths);
        } else if (importers.size() > 1) {
            throw misuse("these files are of different formats, so import them one at a time");
        } else if (!importer.builtIn() && given("--mirror").isPresent()) {
            throw misuse("--mirror does not go with a format that a plug-in reads");
        }
        if (kind() == ImportAs.BODY
                && !(importer.builtIn() && importer.instance().readsMeshes())) {
            throw misuse("--as body is for Voxdrag's own mesh formats, and not for a "
                    + importer.instance().name());
        }
        if (!Importers.isUnity(importer)) {
            given(UnityOptions.NAMES).ifPresent(option -> {
                throw misuse(option + " is for a Unity project, prefab or scene");
            });
        }
        return importer;
    }

    private ImportAs kind() {
        return switch (as) {
            case "car" -> ImportAs.CAR;
            case "body" -> ImportAs.BODY;
            default -> throw misuse("--as: '" + as + "' is not a kind of vehicle; use car or body");
        };
    }

    private Importer.Result read(List<Path> paths, String name) {
        Extension<Importer> importer = importerOf(paths);
        Importer.Result made;
        if (Importers.isUnity(importer)) {
            UnityVehicles found = unity.read(this, paths.get(0));
            made = UnityVehicles.result(found.toStudy(name, unity.pick(this, paths.get(0), found)));
        } else {
            RuleGroup group = kind().prepare(meshes.group(this));
            meshes.applyCoefficients(this, group);
            made = Importers.read(
                    importer,
                    new Importer.Request(name, paths, meshes.axes(this, paths), group, kind()),
                    terminal().progress());
        }
        made.study().getDesigns().stream()
                .filter(Vehicle.class::isInstance)
                .forEach(design -> meshes.applyLaw(this, ((Vehicle) design).getAero()));

        return made;
    }

    private void requireAlone(Importer importer, List<Path> paths) {
        if (paths.size() > 1) {
            throw misuse("give one " + importer.name() + ", and nothing with it");
        }
        givenForMeshes()
                .or(() -> meshes.isFitted(this) ? Optional.empty() : given(FOR_PLACING))
                .ifPresent(option -> {
                    throw misuse(option + " is for meshes; a " + importer.name() + " has its own axes and voxels");
                });
    }

    private Optional<String> givenForMeshes() {
        return given(MeshOptions.ONLY_FOR_MESHES).or(() -> given("--layout"));
    }
}
