package org.voxdrag.cli.internal;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.AeroState;
import org.voxdrag.aero.Flow;
import org.voxdrag.base.Arguments;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.Mesh;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.EvenGroup;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.VoxelGroup;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Hull;
import org.voxdrag.study.MeshImport;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Workshop;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The force and torque on a study's vehicle, or on meshes, in one flow. */
@Command(
        name = "aero",
        description =
                "Give the force and torque in one flow. Meshes are not calibrated: their forces are the law's own.")
final class AeroCommand extends Subcommand {
    @Parameters(arity = "1..*", paramLabel = "INPUT", description = "A study, or one or more meshes.")
    private List<String> inputs = new ArrayList<>();

    @Option(
            names = "--velocity",
            paramLabel = "VX,VY,VZ",
            description = "Of the input's origin through still air, in m/s; 30,0,0 by default.")
    private String velocity = "30,0,0";

    @Option(names = "--spin", paramLabel = "WX,WY,WZ", description = "In rad/s; none by default.")
    private String spin = "0,0,0";

    @Option(
            names = "--density",
            paramLabel = "RHO",
            description = "Of the air, in kg/m³; 1.225 by default, or that of a scenario that is named.")
    private String density = "1.225";

    @Option(names = "--law", paramLabel = "LAW", description = "The force law: physical.")
    private String law = "physical";

    @Option(names = "--no-shadows", description = "Let hidden voxels carry force too.")
    private boolean noShadows;

    @Option(names = "--drag-coefficient", paramLabel = "CD", description = "Of placed voxels; 1 by default.")
    private String drag = "1";

    @Option(names = "--pressure-coefficient", paramLabel = "CP", description = "Of placed voxels; 0 by default.")
    private String pressure = "0";

    @Mixin
    private MeshOptions meshes = new MeshOptions();

    @Mixin
    private RequestOptions options = new RequestOptions();

    @Override
    public Integer call() {
        if (!law.equals("physical")) {
            throw misuse("--law: '" + law + "' is not a law; use physical");
        }
        Flow flow = new Flow(vector("--velocity", velocity), vector("--spin", spin), (double)
                value("--density", density, VoxdragPackage.Literals.SCENARIO__AIR_DENSITY));
        List<Path> files = inputs.stream().map(Arguments::path).toList();
        AeroOutput output = files.stream().anyMatch(StudyFile::isStudy) ? ofStudy(files, flow) : ofMeshes(files, flow);
        if (json) {
            terminal().print(output.json());
        } else {
            output.table().print(terminal().out());
        }
        return 0;
    }

    private AeroOutput ofMeshes(List<Path> files, Flow flow) {
        given("--vehicle", "--scenario", "--set").ifPresent(option -> {
            throw misuse(option + " needs a study, not meshes");
        });
        int voxels = meshes.voxels(this);
        double cd = dragCoefficient();
        double cp = pressureCoefficient();
        Progress progress = terminal().progress();
        Hull hull = Hull.of(MeshImport.read(files, meshes.axes(this), progress.slice(0, 0.4)));
        MeshImport.sizeWarnings(hull.mesh().bounds(), meshes.axes(this))
                .forEach(warning -> terminal().warn(files.get(0) + ": " + warning));
        AeroBody body = new AeroBody(
                hull.placeEvenly(voxels, cd, cp, progress.slice(0.4, 1)), noShadows ? Mesh.EMPTY : hull.mesh());
        return new AeroOutput(
                hull, body, body.evaluate(flow, hull.mesh().bounds().centre()), "raw");
    }

    private AeroOutput ofStudy(List<Path> files, Flow flow) {
        Request request = options.request();
        if (files.size() > 1
                || request.vehicles().size() > 1
                || request.scenarios().size() > 1) {
            throw misuse("give one study, with at most one vehicle and one scenario");
        }
        given("--unit", "--forward", "--up").ifPresent(option -> {
            throw misuse(option + " is for meshes; a study has its own axes");
        });
        Study study = StudyFile.load(files.get(0));
        try {
            Plan plan = Plan.of(study, request);
            Vehicle vehicle = plan.vehicles().get(plan.baseline());
            Validation.require(Validation.of(vehicle));
            override(vehicle);
            Assembly assembly = new Workshop().assemble(vehicle, terminal().progress());
            boolean scenarioAir = !request.scenarios().isEmpty()
                    || request.settings().stream().anyMatch(setting -> setting.startsWith("air."));
            double air = given("--density").isEmpty()
                            && scenarioAir
                            && !plan.scenarios().isEmpty()
                    ? plan.scenarios().get(0).getAirDensity()
                    : flow.density();
            AeroBody body = assembly.spec().aero();
            AeroState state = body.evaluate(
                    new Flow(flow.velocity(), flow.spin(), air),
                    assembly.spec().mass().centre());
            return new AeroOutput(
                    assembly.coverage().hull(), body, state, assembly.drag().sourceLabel());
        } catch (InputException e) {
            throw e.in(inputs.get(0));
        }
    }

    /** The placement options that were given replace the study's own values. */
    private void override(Vehicle vehicle) {
        if (noShadows) {
            vehicle.getAero().setShadows(false);
        }
        for (VoxelGroup group : vehicle.getLayout().getGroups()) {
            if (group instanceof EvenGroup even) {
                given("--voxels").ifPresent(option -> even.setCount(meshes.voxels(this)));
                given("--drag-coefficient").ifPresent(option -> even.setDrag(dragCoefficient()));
                given("--pressure-coefficient").ifPresent(option -> even.setPressure(pressureCoefficient()));
            }
        }
    }

    private double dragCoefficient() {
        return (double) value("--drag-coefficient", drag, VoxdragPackage.Literals.EVEN_GROUP__DRAG);
    }

    private double pressureCoefficient() {
        return (double) value("--pressure-coefficient", pressure, VoxdragPackage.Literals.EVEN_GROUP__PRESSURE);
    }

    private Vec3 vector(String option, String text) {
        try {
            double[] parts = Arrays.stream(text.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            if (parts.length == 3 && Arrays.stream(parts).allMatch(part -> Math.abs(part) <= 10_000)) {
                return new Vec3(parts[0], parts[1], parts[2]);
            }
        } catch (NumberFormatException e) {
            throw misuse(option + ": '" + text + "' holds something that is not a number");
        }
        throw misuse(option + ": '" + text + "' must be three numbers between -10000 and 10000, set apart by commas");
    }
}
