package org.voxdrag.ui.results.internal;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.voxdrag.study.Assembly;
import org.voxdrag.study.Polar;
import org.voxdrag.ui.internal.DeskView;
import org.voxdrag.ui.internal.LatestJob;
import org.voxdrag.ui.internal.Preview;
import org.voxdrag.ui.internal.StudyDocument;
import org.voxdrag.ui.internal.Theme;
import org.voxdrag.ui.internal.chart.Curve;
import org.voxdrag.ui.internal.chart.LineChart;

/** Force and moment against yaw or pitch, for the design in view. They are only worked out while this view shows. */
public final class PolarsView extends DeskView {
    private record Widgets(Composite parent, LineChart forces, LineChart moments, Label status) {}

    private final LatestJob job = new LatestJob("Working out the polars");
    private Polar.Angle angle = Polar.Angle.YAW;
    private @Nullable Widgets widgets;
    private Optional<Assembly> shown = Optional.empty();

    @Override
    protected void create(Composite parent) {
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .equalWidth(true)
                .spacing(0, 0)
                .applyTo(parent);
        Widgets made = new Widgets(parent, new LineChart(parent), new LineChart(parent), new Label(parent, SWT.NONE));
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .indent(8, 2)
                .hint(100, SWT.DEFAULT)
                .applyTo(made.status());
        made.status().setForeground(Theme.QUIET.colour());
        widgets = made;
        parent.getChildren()[0].addListener(SWT.Paint, event -> refresh());
        parent.addListener(SWT.Dispose, event -> job.cancel());
        for (Polar.Angle choice : Polar.Angle.values()) {
            Action action = new Action(title(choice), IAction.AS_RADIO_BUTTON) {
                @Override
                public void run() {
                    if (isChecked()) {
                        angle = choice;
                        shown = Optional.empty();
                        refresh();
                    }
                }
            };
            action.setChecked(choice == angle);
            getViewSite().getActionBars().getToolBarManager().add(action);
        }
    }

    private static String title(Polar.Angle angle) {
        return angle == Polar.Angle.YAW ? "Yaw" : "Pitch";
    }

    @Override
    protected void refresh() {
        Widgets view = Objects.requireNonNull(widgets);
        Optional<Assembly> now = desk.document().flatMap(StudyDocument::preview).flatMap(Preview::assembly);
        if (now.equals(shown) || !view.parent().isVisible()) {
            return;
        }
        shown = now;
        job.cancel();
        view.forces().clear();
        view.moments().clear();
        view.status().setText(now.isPresent() ? "Working…" : "");
        Polar.Angle along = angle;
        now.ifPresent(assembly -> job.submit(
                progress ->
                        Polar.of(assembly.spec().aero(), assembly.spec().mass().centre(), along, progress),
                polar -> {
                    List<Curve> forces = List.of(
                            curve(0, "Drag", polar, Polar.Point::drag),
                            curve(1, "Side", polar, point -> point.force().y()),
                            curve(2, "Lift", polar, point -> point.force().z()));
                    List<Curve> moments = List.of(
                            curve(0, "Yaw", polar, point -> point.moment().z()),
                            curve(1, "Pitch", polar, point -> point.moment().y()),
                            curve(2, "Roll", polar, point -> point.moment().x()));
                    view.forces().show(title(along) + " (deg)", "Force / q (m²)", forces);
                    view.moments().show(title(along) + " (deg)", "Moment / q (m³)", moments);
                    view.status()
                            .setText("About the centre of mass. Drag: "
                                    + assembly.drag().sourceLabel() + "; "
                                    + assembly.drag().crossLabel() + ".");
                }));
    }

    private static Curve curve(int index, String name, Polar polar, ToDoubleFunction<Polar.Point> value) {
        return Curve.numbered(
                index,
                name,
                polar.points().stream().mapToDouble(Polar.Point::degrees).toArray(),
                polar.points().stream().mapToDouble(value).toArray());
    }

    @Override
    public void setFocus() {
        Objects.requireNonNull(widgets).parent().forceFocus();
    }
}
