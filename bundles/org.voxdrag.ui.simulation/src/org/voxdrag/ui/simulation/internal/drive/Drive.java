package org.voxdrag.ui.simulation.internal.drive;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.voxdrag.dynamics.scenario.Markings;

/** One vehicle and its ghosts, stepped together and recorded. It ends with the first vehicle's run; a ghost that ends sooner stays where it is. */
public final class Drive {
    private final List<Driver> drivers;
    private final Driver own;
    private final DriverInput input;
    private final Optional<DriveHistory> lastRun;
    private final Markings markings;
    private final SafePlaces safePlaces;
    private Venue venue;
    private DriveHistory history;

    /** @param lastRun a recording whose vehicle goes along as one more ghost */
    public Drive(List<Driver> drivers, Venue venue, DriverInput input, Optional<DriveHistory> lastRun) {
        this.drivers = List.copyOf(drivers);
        this.input = input;
        this.lastRun = lastRun;
        own = drivers.get(0);
        // A plug-in's scenario may bring a ground of its own.
        this.venue = Venue.of(own.simulation().conditions(), venue.cones(), venue.tiles());
        markings = own.markings();
        safePlaces = new SafePlaces(own.sample().vehicle().size());
        history = new DriveHistory(now());
    }

    public double time() {
        return own.simulation().time();
    }

    double stepLength() {
        return own.simulation().conditions().step();
    }

    public boolean isOver() {
        return own.isOver();
    }

    public void step() {
        DriverInput.Axes axes = input.next(time(), stepLength());
        own.step(axes);
        for (Driver ghost : drivers.subList(1, drivers.size())) {
            ghost.follow(axes, time());
        }
        if (history.isDue(time())) {
            record();
            safePlaces.observe(own.simulation());
        }
    }

    /**
     * Lets a drive by hand go on with other values. It takes one step, so that the present shows them.
     *
     * @param vehicles one for each driver
     */
    public void retune(List<DrivenVehicle> vehicles, Venue other) {
        record();
        int putDowns = own.sample().putDowns();
        venue = other;
        for (int i = 0; i < drivers.size(); i++) {
            if (drivers.get(i) instanceof ManualDriver driver) {
                driver.retune(vehicles.get(i), other.conditions());
            }
        }
        if (time() == 0) {
            history = new DriveHistory(now());
        } else {
            goOn(own.sample().putDowns() != putDowns);
        }
    }

    /** Puts the vehicle of a drive by hand, and its ghosts, back at the last safe place. */
    public void recover() {
        if (time() == 0) {
            return;
        }
        record();
        SafePlaces.Place place = safePlaces.goBack();
        while (Double.isNaN(venue.conditions()
                        .ground()
                        .height(place.position().x(), place.position().y()))
                && place != SafePlaces.START) {
            place = safePlaces.goBack();
        }
        for (Driver each : drivers) {
            if (each instanceof ManualDriver driver) {
                driver.putDown(place);
            }
        }
        input.letGo();
        goOn(true);
    }

    private void goOn(boolean putDown) {
        history.mark(new DriveHistory.Intervention(time(), putDown));
        if (!isOver()) {
            step();
            record();
        }
    }

    private DriveSnapshot now() {
        Optional<VehicleSample> before = lastRun.map(run -> run.at(time()).own().asLastRun());
        return new DriveSnapshot(
                time(),
                venue,
                Stream.concat(drivers.stream().map(Driver::sample), before.stream())
                        .toList());
    }

    /** A run that has diverged stays in view as it last was. */
    private void record() {
        if (own.simulation().isFinite() && time() > history.end()) {
            history.add(now());
        }
    }

    /** What to show at a time up to the present. */
    public PlaybackFrame frame(double time, double pace) {
        record();
        boolean present = time > time() - stepLength();
        return new PlaybackFrame(
                history.at(time),
                history,
                markings,
                pace,
                !present,
                present && isOver() ? Optional.of(own.outcome()) : Optional.empty());
    }
}
