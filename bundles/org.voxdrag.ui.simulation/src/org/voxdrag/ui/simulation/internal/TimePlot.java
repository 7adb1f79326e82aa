package org.voxdrag.ui.simulation.internal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.ToDoubleFunction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;
import org.voxdrag.dynamics.WheelSpec;
import org.voxdrag.dynamics.scenario.ScenarioDefinition;
import org.voxdrag.ui.chart.ChartCurve;
import org.voxdrag.ui.chart.LineChart;
import org.voxdrag.ui.settings.DisplayUnits;
import org.voxdrag.ui.settings.Theme;
import org.voxdrag.ui.simulation.internal.drive.DriveSnapshot;
import org.voxdrag.ui.simulation.internal.drive.PlaybackFrame;
import org.voxdrag.ui.widgets.Icons;

/** One quantity of a drive against time, with a line at the moment in view and a band at each change. A click or a drag goes to that time. */
final class TimePlot {
    private static final int MOST_POINTS = 600;

    /** Drawing a chart takes about as long as a picture, so a growing one is drawn less often. */
    private static final long REDRAW_NANOS = 300_000_000;

    /** The wheels change quickly, so their plots show only so many seconds. */
    private static final double WHEEL_SPAN = 10;

    /** The top of the plot of loads, in N for each kg of the vehicle. */
    private static final double MOST_LOAD = 15;

    /** The front wheels are blue and the rear ones orange, with the left one darker. Further axles go on from there. */
    private static final List<Integer> WHEEL_COLOURS =
            List.of(0x0072B2, 0x56B4E9, 0xD55E00, 0xE6B000, 0x008060, 0x6CC46C, 0x8E44AD, 0xCC79A7);

    private final ToolItem title;
    private final LineChart chart;
    private final Composite legend;
    private List<PlotQuantity> offered = List.of();
    private PlotQuantity quantity;
    private Optional<PlaybackFrame> frame = Optional.empty();
    private List<ChartCurve> named = List.of();
    private double drawnStart;
    private double drawnEnd = Double.NaN;
    private long drawnAt;

    TimePlot(Composite parent, PlotQuantity first, DoubleConsumer seek, Runnable done) {
        quantity = first;
        Composite box = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(box);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(box);
        ToolBar bar = new ToolBar(box, SWT.FLAT | SWT.RIGHT);
        GridDataFactory.fillDefaults().indent(4, 0).applyTo(bar);
        title = DropDown.on(
                bar,
                "",
                "Choose what to plot against the time in seconds",
                menu -> offered.forEach(
                        each -> DropDown.entry(menu, SWT.RADIO, each.label(), each.equals(quantity), () -> {
                            quantity = each;
                            draw();
                            done.run();
                        })));
        legend = new Canvas(box, SWT.NONE);
        GridDataFactory.fillDefaults().grab(true, false).hint(0, 0).applyTo(legend);
        legend.addListener(SWT.Paint, event -> paintLegend(event.gc));
        chart = new LineChart(box);
        Canvas canvas = chart.canvas();
        canvas.setData("key", "plot");
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(canvas);
        canvas.setDragDetect(false);
        canvas.addListener(
                SWT.Paint, event -> frame.filter(now -> drawnEnd > 0).ifPresent(now -> paintMarks(event.gc, now)));
        Listener pointer = event -> {
            if (drawnEnd > 0 && (event.button == 1 || (event.stateMask & SWT.BUTTON1) != 0)) {
                seek.accept(chart.xAt(event.x));
            }
        };
        canvas.addListener(SWT.MouseDown, pointer);
        canvas.addListener(SWT.MouseMove, pointer);
        canvas.addListener(SWT.MouseUp, event -> done.run());
        DisplayUnits.onChange(canvas, this::draw);
        draw();
    }

    /** Starts on another kind of drive. */
    void begin(ScenarioDefinition kind, PlotQuantity wanted) {
        offered = PlotQuantity.allIn(kind);
        quantity = wanted;
        drawnEnd = Double.NaN;
    }

    void show(Optional<PlaybackFrame> next, boolean running) {
        boolean other = !next.map(PlaybackFrame::history).equals(frame.map(PlaybackFrame::history));
        frame = next;
        boolean stale = next.filter(now -> endFor(now) != drawnEnd).isPresent();
        if (other || stale && (!running || System.nanoTime() - drawnAt > REDRAW_NANOS)) {
            draw();
        } else if (!stale) {
            chart.canvas().redraw();
        }
    }

    /** The last time to draw. A wheels' plot holds still in a replay, until the moment in view leaves it. */
    private double endFor(PlaybackFrame now) {
        double time = now.snapshot().time();
        double end = now.history().end();
        if (quantity instanceof PlotQuantity.OfVehicles || !now.replay()) {
            return end;
        }
        return time >= drawnStart && time <= drawnEnd && drawnEnd <= end
                ? drawnEnd
                : Math.min(end, Math.max(WHEEL_SPAN, time + WHEEL_SPAN / 2));
    }

    private void draw() {
        // The wheels' names need the room.
        String text = DisplayUnits.titled(quantity.label(), quantity.unit())
                + (quantity instanceof PlotQuantity.OfWheels ? "" : " over time (s)");
        if (!title.getText().startsWith(text)) {
            DropDown.setText(title, text);
            title.getParent().requestLayout();
        }
        drawnEnd = frame.map(this::endFor).orElse(0.0);
        drawnStart = quantity instanceof PlotQuantity.OfWheels ? Math.max(0, drawnEnd - WHEEL_SPAN) : 0;
        drawnAt = System.nanoTime();
        List<ChartCurve> curves = frame.filter(now -> drawnEnd > 0)
                .map(now -> curves(now.history().thinned(drawnStart, drawnEnd, MOST_POINTS)))
                .orElse(List.of());
        named = quantity instanceof PlotQuantity.OfWheels ? curves : List.of();
        legend.redraw();
        chart.show("", "", curves, false);
        if (quantity == PlotQuantity.OfWheels.LOAD && frame.isPresent()) {
            // The blow of one landing would flatten all else.
            double mass = frame.get().snapshot().own().vehicle().spec().mass().mass();
            chart.cutOffAbove(DisplayUnits.value(MOST_LOAD * mass, "N"));
        }
    }

    private List<ChartCurve> curves(List<DriveSnapshot> snapshots) {
        DriveSnapshot last = snapshots.get(snapshots.size() - 1);
        List<ChartCurve> curves = new ArrayList<>();
        if (quantity instanceof PlotQuantity.OfVehicles channel) {
            for (int i = 0; i < last.vehicles().size(); i++) {
                int vehicle = i;
                curves.add(curve(
                        "" + i,
                        last.vehicles().get(i).vehicle().colour(),
                        snapshots,
                        each -> channel.read(each.vehicles().get(vehicle))));
            }
        } else if (quantity instanceof PlotQuantity.OfWheels ofWheels) {
            List<WheelSpec> wheels = last.own().vehicle().spec().wheels();
            List<Double> axles = wheels.stream()
                    .map(WheelSpec::x)
                    .distinct()
                    .sorted(Comparator.reverseOrder())
                    .toList();
            for (int i = 0; i < wheels.size(); i++) {
                int wheel = i;
                int axle = axles.indexOf(wheels.get(i).x());
                double y = wheels.get(i).y();
                String name = (axles.size() == 2 ? axle == 0 ? "F" : "R" : "" + (axle + 1))
                        + (y == 0 ? "" : y > 0 ? "L" : "R");
                int colour = WHEEL_COLOURS.get((2 * axle + (y < 0 ? 1 : 0)) % WHEEL_COLOURS.size());
                // A chart keeps only one curve of each name.
                curves.add(curve(name + " " + i, colour, snapshots, each -> ofWheels.read(each.own(), wheel)));
            }
        }
        return curves;
    }

    private ChartCurve curve(
            String name, int colour, List<DriveSnapshot> snapshots, ToDoubleFunction<DriveSnapshot> value) {
        return new ChartCurve(
                name,
                colour,
                0,
                snapshots.stream().mapToDouble(DriveSnapshot::time).toArray(),
                DisplayUnits.values(snapshots.stream().mapToDouble(value).toArray(), quantity.unit()));
    }

    private void paintMarks(GC gc, PlaybackFrame now) {
        double time = Math.min(now.snapshot().time(), drawnEnd);
        chart.mark(gc, time, time);
        double width = (drawnEnd - drawnStart) / 100;
        now.history()
                .interventions()
                .forEach(change -> chart.mark(gc, change.time(), Math.min(drawnEnd, change.time() + width)));
    }

    /** The wheels' names, each after a dash of its colour, from the right. */
    private void paintLegend(GC gc) {
        Point size = legend.getSize();
        int x = size.x - 4;
        for (int i = named.size() - 1; i >= 0; i--) {
            ChartCurve curve = named.get(i);
            String name = curve.name().split(" ")[0];
            Point extent = gc.stringExtent(name);
            x -= extent.x + 20;
            gc.setBackground(Icons.colour(Theme.legible(curve.colour())));
            gc.fillRectangle(x, size.y / 2 - 1, 10, 3);
            gc.setForeground(Theme.INK.colour());
            gc.drawString(name, x + 12, (size.y - extent.y) / 2, true);
        }
    }
}
