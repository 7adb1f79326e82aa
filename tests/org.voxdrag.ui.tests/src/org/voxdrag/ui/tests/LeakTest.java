package org.voxdrag.ui.tests;

import static org.voxdrag.ui.tests.Screen.await;
import static org.voxdrag.ui.tests.Screen.document;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Resource;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.voxdrag.model.Study;
import org.voxdrag.ui.internal.Desk;

/** A closed study leaves nothing behind. */
@ExtendWith(Workbench.class)
class LeakTest {
    private static final int STUDIES = 50;

    /** What the window holds. The pools of jobs and of parallel work grow and shrink by themselves, so are left out. */
    private record Holdings(List<String> threads, long graphics, long controls, long glObjects) {
        static Holdings now() {
            return new Holdings(
                    Thread.getAllStackTraces().keySet().stream()
                            .map(Thread::getName)
                            .filter(name -> !name.matches("(Worker-|ForkJoinPool.commonPool|process reaper).*"))
                            .sorted()
                            .toList(),
                    Arrays.stream(Display.getCurrent().getDeviceData().objects)
                            .filter(made ->
                                    made instanceof Resource && !(made instanceof org.eclipse.swt.graphics.Color))
                            .count(),
                    Screen.within(Desk.page().getWorkbenchWindow().getShell()).count(),
                    Desk.get().renderThread().objectCount());
        }

        boolean isWithin(Holdings before) {
            return threads.size() <= before.threads.size()
                    && graphics <= before.graphics
                    && controls <= before.controls
                    && glObjects <= before.glObjects;
        }
    }

    /** Every tenth is drawn and has its figures before it closes; the others close while that work is under way. */
    private static WeakReference<Study> openAndClose(int number) {
        Screen.run(() -> Desk.get().openExample("weathervane"));
        if (number % 10 == 0) {
            Label mass = Screen.keyed(Label.class, "mass_kg");
            await(
                    "the study",
                    () -> document().isPreviewCurrent() && mass.getText().matches("[\\d.]+"));
        }
        return Screen.get(() -> {
            WeakReference<Study> study = new WeakReference<>(document().study());
            Desk.page().closeEditor(Desk.page().getActiveEditor(), false);
            return study;
        });
    }

    @Test
    void fiftyStudiesLeaveNoThreadImageControlOrModel() {
        Screen.run(() -> Display.getCurrent().setTracking(true));
        try {
            // The form of a study is quicker to make than a vehicle's.
            Screen.run(() -> document().select(document().study()));
            openAndClose(0);
            Label top = Screen.keyed(Label.class, "energy_wh_km");
            await(
                    "the hatchback",
                    () -> top.getText().matches("[\\d.]+")
                            && Desk.get().renderThread().objectCount() > 0);
            Holdings before = Screen.get(Holdings::now);
            List<WeakReference<Study>> closed = IntStream.rangeClosed(1, STUDIES)
                    .mapToObj(LeakTest::openAndClose)
                    .toList();
            try {
                await("all to be given back", () -> Holdings.now().isWithin(before));
            } catch (AssertionError e) {
                throw new AssertionError("before: " + before + "\nafter: " + Screen.get(Holdings::now), e);
            }
            // The workbench keeps the last part or two that were active.
            Screen.poll("the closed studies to be collected", () -> {
                System.gc();
                return closed.stream().filter(study -> study.get() != null).count() <= 2;
            });
        } finally {
            Screen.run(() -> Display.getCurrent().setTracking(false));
        }
    }
}
