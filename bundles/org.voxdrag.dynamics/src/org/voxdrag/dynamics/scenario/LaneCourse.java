package org.voxdrag.dynamics.scenario;

import java.util.ArrayList;
import java.util.List;

/**
 * The lanes of a double lane change. Lengths are in m.
 *
 * @param lengths of the entry lane, a gap, the side lane, a gap and the exit lane
 * @param offset from the right edge of the entry and exit lanes to that of the side lane
 * @param widths of the three lanes, in vehicle widths
 * @param margin added to each width
 */
public record LaneCourse(List<Double> lengths, double offset, List<Double> widths, double margin) {
    /** The space between two rows of cones. */
    record Lane(double from, double to, double right, double left) {}

    public LaneCourse {
        lengths = List.copyOf(lengths);
        widths = List.copyOf(widths);
    }

    /** The lanes for a vehicle of the given width, with the entry lane's middle on the x axis. */
    List<Lane> lanes(double start, double vehicleWidth) {
        List<Lane> lanes = new ArrayList<>();
        double edge = -(widths.get(0) * vehicleWidth + margin) / 2;
        for (int i = 0; i < widths.size(); i++) {
            double from = start
                    + lengths.subList(0, 2 * i).stream()
                            .mapToDouble(length -> length)
                            .sum();
            double right = edge + (i == 1 ? offset : 0);
            lanes.add(new Lane(from, from + lengths.get(2 * i), right, right + widths.get(i) * vehicleWidth + margin));
        }
        return lanes;
    }
}
