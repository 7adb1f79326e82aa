package org.voxdrag.ui.simulation.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.edit.command.AddCommand;
import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.ScenarioType;
import org.voxdrag.model.Study;
import org.voxdrag.model.VoxdragPackage;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.simulation.internal.drive.DriveHistory.Intervention;
import org.voxdrag.ui.simulation.internal.drive.DriverInput;

/** The axes of a drive by hand. The solver's thread writes it, and any thread may read it. */
final class InputRecording {
    private record Row(double time, DriverInput.Axes axes) {
        String text() {
            return Numbers.plain(time) + "," + Numbers.plain(axes.throttle()) + "," + Numbers.plain(axes.steer()) + ","
                    + (axes.parking() ? 1 : 0) + "\n";
        }
    }

    private final List<Row> rows = new ArrayList<>();
    private double end;

    /** Takes the axes of the step from one time to another. */
    synchronized void add(double from, double to, DriverInput.Axes axes) {
        if (rows.isEmpty() || !axes.equals(rows.get(rows.size() - 1).axes())) {
            rows.add(new Row(from, axes));
        }
        end = to;
    }

    /** As the table of an inputs scenario, up to a time at most. */
    private synchronized String table(double limit) {
        double last = Math.min(end, limit);
        List<Row> kept =
                new ArrayList<>(rows.stream().filter(row -> row.time() < last).toList());
        if (kept.isEmpty()) {
            throw new InputException("There is nothing to save yet. Drive with the arrow keys or a gamepad first.");
        }
        kept.add(new Row(last, kept.get(kept.size() - 1).axes()));
        return kept.stream().map(Row::text).collect(Collectors.joining("", "time,throttle,steer,parking\n", ""));
    }

    /**
     * Adds the drive to a study as a scenario, and says how a run of that will differ from the drive.
     *
     * @param setting has the air and the road
     */
    DriveSession.Note saveIn(StudyDocument document, Scenario setting, List<Intervention> interventions) {
        double cut = interventions.stream()
                .filter(Intervention::putDown)
                .mapToDouble(Intervention::time)
                .findFirst()
                .orElse(Double.POSITIVE_INFINITY);
        Study study = document.study();
        Scenario scenario = EcoreUtil.copy(setting);
        scenario.setId(null);
        scenario.setName(Elements.freeName("My drive", study.getScenarios()));
        scenario.setKind(ScenarioType.INPUTS);
        scenario.setTable(table(cut));
        Elements.assignIds(scenario, study);
        document.execute(
                "Save Drive",
                List.of(AddCommand.create(
                        document.domain(), study, VoxdragPackage.Literals.STUDY__SCENARIOS, scenario)));
        document.select(scenario);
        boolean changed = interventions.stream().anyMatch(each -> !each.putDown());
        return new DriveSession.Note(
                "Saved as " + scenario.getName()
                        + (Double.isFinite(cut) ? ", up to the reset at " + Numbers.rounded(cut, 3) + " s." : ".")
                        + (changed
                                ? " It runs with the present values from its start, so it will take another path."
                                : ""),
                changed || Double.isFinite(cut));
    }
}
