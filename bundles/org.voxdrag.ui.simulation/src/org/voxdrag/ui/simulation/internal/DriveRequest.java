package org.voxdrag.ui.simulation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.voxdrag.aero.Flow;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.base.colour.Palette;
import org.voxdrag.dynamics.scenario.ScenarioSpec;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Design;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.Study;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.rules.Configurations;
import org.voxdrag.model.rules.Problem;
import org.voxdrag.model.rules.Validation;
import org.voxdrag.render.TerrainTiles;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Workshop;
import org.voxdrag.study.analysis.RunInputs;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.document.StudySnapshot;
import org.voxdrag.ui.simulation.internal.drive.DrivenVehicle;
import org.voxdrag.ui.simulation.internal.drive.Venue;
import org.voxdrag.ui.simulation.internal.scene.VoxelLoadSampler;

/**
 * What is to be driven, copied out of the study so that other threads can work on it.
 *
 * @param entries the user's own vehicle first, then its ghosts
 * @param scenario in the snapshot, or in no study
 * @param inputs all the values that the drive and its legend depend on, to be compared with those of another request
 */
record DriveRequest(
        DriveRequest.Subject subject,
        StudySnapshot snapshot,
        List<DriveRequest.Entry> entries,
        Scenario scenario,
        List<Object> inputs) {
    /**
     * Who drives where. Another subject is another drive, while other inputs only change the one under way.
     *
     * @param designs of the open study
     * @param lastRun whether the last run goes along
     */
    record Subject(StudyDocument document, DriveChoice choice, List<Design> designs, boolean lastRun) {
        boolean hasCourseOf(Subject other) {
            return document == other.document && choice.equals(other.choice);
        }
    }

    /** @param design in the snapshot */
    record Entry(String name, int colour, Design design) {}

    static DriveRequest of(StudyDocument document, DriveChoice choice, SimulationSettings settings) {
        Study study = document.study();
        Design own = document.design().orElseThrow(() -> new InputException("the study has no vehicle"));
        List<Design> designs = Stream.concat(Stream.of(own), settings.ghosts(document).stream())
                .toList();
        StudySnapshot snapshot = document.snapshot();
        List<Entry> entries = designs.stream()
                .map(design -> new Entry(
                        design.getName(), Palette.colour(study.getDesigns().indexOf(design)), snapshot.twin(design)))
                .toList();
        Scenario scenario = choice.watched() ? snapshot.twin(choice.scenario().orElseThrow()) : choice.setting(study);
        List<Object> inputs = new ArrayList<>(List.of(RunInputs.of(scenario)));
        entries.forEach(entry -> inputs.add(
                List.of(entry.name(), entry.colour(), RunInputs.of(Configurations.resolveAlone(entry.design())))));
        return new DriveRequest(
                new Subject(document, choice, designs, settings.showsLastRun()), snapshot, entries, scenario, inputs);
    }

    /**
     * Is slow, and fails where a value is not valid.
     *
     * @param atHand is used again where the ground has the same triangles
     */
    PreparedDrive prepare(Workshop workshop, TerrainTiles atHand, Progress progress) {
        snapshot.calibrated(progress);
        ScenarioSpec spec = Workshop.scenario(scenario);
        List<DrivenVehicle> vehicles = new ArrayList<>();
        for (Entry entry : entries) {
            try {
                Vehicle vehicle = Configurations.resolveAlone(entry.design());
                if (vehicle.getAxles().isEmpty() && spec.definition().needsWheels()) {
                    throw new InputException("the vehicle has no wheels, so choose a flight scenario");
                }
                vehicles.add(new DrivenVehicle(entry.name(), entry.colour(), workshop.assemble(vehicle, progress)));
            } catch (InputException e) {
                throw vehicles.isEmpty() ? e : e.in("the ghost '" + entry.name() + "'");
            }
        }
        Vehicle own = Configurations.resolveAlone(entries.get(0).design());
        Assembly assembly = vehicles.get(0).assembly();
        return new PreparedDrive(
                vehicles,
                spec,
                subject.choice().watched(),
                Venue.of(spec.conditions(), spec.manoeuvre().cones(), atHand),
                Stream.of(findings(Validation.of(own)), assembly.findings(), findings(Validation.of(scenario)))
                        .flatMap(List::stream)
                        .toList(),
                DriveValues.of(own, scenario),
                new VoxelLoadSampler(assembly.spec())
                        .in(new Flow(Vec3.ZERO, Vec3.ZERO, spec.conditions().airDensity())));
    }

    private static List<Finding> findings(List<Problem> problems) {
        return problems.stream().map(Problem::finding).toList();
    }
}
