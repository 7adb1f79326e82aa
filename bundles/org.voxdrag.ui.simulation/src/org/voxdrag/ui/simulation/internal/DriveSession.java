package org.voxdrag.ui.simulation.internal;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.voxdrag.base.InputException;
import org.voxdrag.render.TerrainTiles;
import org.voxdrag.study.Workshop;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.jobs.LatestJob;

/** Keeps a drive in step with its study: it starts one for a new subject, and applies changed values to the one under way. It belongs to the UI thread. */
final class DriveSession {
    /** What the user is told of the last change. */
    record Note(String text, boolean warning) {
        static final Note NONE = new Note("", false);
    }

    private final LatestJob preparation = new LatestJob("Preparing the simulation");
    private final Controls controls;
    private final Consumer<LiveDrive> begun;
    private final Runnable changed;

    /** The newest request, which may still be in preparation, and the one that the drive follows. */
    private Optional<DriveRequest> wanted = Optional.empty();

    private Optional<DriveRequest> applied = Optional.empty();
    private Optional<LiveDrive> drive = Optional.empty();

    /** What a drive that has closed leaves to the next on the same course. */
    private Optional<PreparedDrive.LastRun> lastRun = Optional.empty();

    /** Whether the newest request was applied or refused. One that the user cancelled is neither, and is made again. */
    private boolean answered;

    private TerrainTiles tiles = TerrainTiles.NONE;
    private String message = "";
    private Note note = Note.NONE;

    /**
     * @param begun is given each new drive
     * @param changed is run when there is something new to show
     */
    DriveSession(Controls controls, Consumer<LiveDrive> begun, Runnable changed) {
        this.controls = controls;
        this.begun = begun;
        this.changed = changed;
    }

    Optional<LiveDrive> drive() {
        return drive;
    }

    /** Why there is no drive. */
    String message() {
        return message;
    }

    Note note() {
        return note;
    }

    boolean isOf(StudyDocument document) {
        return wanted.filter(request -> request.subject().document() == document)
                .isPresent();
    }

    void follow(DriveRequest request) {
        Optional<DriveRequest.Subject> before = wanted.map(DriveRequest::subject);
        if (!before.equals(Optional.of(request.subject()))) {
            boolean sameCourse = before.filter(request.subject()::hasCourseOf).isPresent();
            Optional<PreparedDrive.LastRun> left =
                    drive.isPresent() ? drive.get().leave() : lastRun;
            close("Preparing…");
            lastRun = left.filter(any -> sameCourse);
        } else if (wanted.orElseThrow().inputs().equals(request.inputs())
                && (answered && drive.isPresent() || preparation.isRunning())) {
            return;
        } else if (drive.isPresent()) {
            note = new Note("Applying…", false);
        }
        wanted = Optional.of(request);
        answered = false;
        Workshop workshop = request.subject().document().workshop();
        TerrainTiles atHand = tiles;
        preparation.<Runnable>submit(
                progress -> {
                    try {
                        PreparedDrive prepared = request.prepare(workshop, atHand, progress);
                        return () -> take(request, prepared);
                    } catch (InputException e) {
                        return () -> refuse(e.getMessage());
                    }
                },
                answer -> {
                    answered = true;
                    answer.run();
                });
    }

    private void take(DriveRequest request, PreparedDrive prepared) {
        tiles = prepared.venue().tiles();
        if (drive.isEmpty()) {
            LiveDrive live =
                    new LiveDrive(prepared, lastRun, request.subject().lastRun(), controls, changed, this::fail);
            drive = Optional.of(live);
            lastRun = Optional.empty();
            begun.accept(live);
        } else if (applied.orElseThrow().inputs().equals(request.inputs())) {
            note = Note.NONE;
        } else {
            LiveDrive live = drive.get();
            String changes = prepared.values().changesSince(live.prepared().values());
            note = new Note((prepared.watched() ? "Run again with: " : "Applied: ") + changes + ".", false);
            live.apply(prepared);
        }
        applied = Optional.of(request);
        changed.run();
    }

    /** A drive that is under way goes on with the values that it has. */
    private void refuse(String reason) {
        if (drive.isPresent()) {
            note = new Note("Not applied: " + reason + ". The drive keeps its last values.", true);
        } else {
            message = cannotRun(reason);
        }
        changed.run();
    }

    static String cannotRun(String reason) {
        return "This cannot run: " + reason + ".";
    }

    private void fail(Throwable fault) {
        close(cannotRun(fault instanceof InputException ? fault.getMessage() : "the solver failed"));
        changed.run();
        if (!(fault instanceof InputException)) {
            throw new IllegalStateException("The solver failed", fault);
        }
    }

    private void close(String why) {
        preparation.cancel();
        drive.ifPresent(LiveDrive::close);
        drive = Optional.empty();
        wanted = Optional.empty();
        applied = Optional.empty();
        lastRun = Optional.empty();
        note = Note.NONE;
        message = why;
    }

    /** Ends the drive, and lets go of all that came from its study. */
    void stop(String why) {
        close(why);
        tiles = TerrainTiles.NONE;
    }

    /** Adds the drive to its study, as a scenario in the conditions that it now has. */
    void save() {
        if (drive.isPresent()) {
            DriveRequest request = applied.orElseThrow();
            note = drive.get()
                    .recording()
                    .saveIn(
                            request.subject().document(),
                            request.scenario(),
                            drive.get()
                                    .frame()
                                    .map(frame -> frame.history().interventions())
                                    .orElse(List.of()));
            changed.run();
        }
    }
}
