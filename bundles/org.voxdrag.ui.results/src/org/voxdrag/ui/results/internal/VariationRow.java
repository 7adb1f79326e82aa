package org.voxdrag.ui.results.internal;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Numbers;
import org.voxdrag.model.Variation;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.rules.Parameter;
import org.voxdrag.model.rules.Setting;
import org.voxdrag.model.rules.Units;
import org.voxdrag.study.SweepPlan;

/** The widgets of one parameter of a sweep: which it is, from what to what, and in how many steps. */
final class VariationRow {
    private static final String NONE = "(none)";

    private final Choice<Optional<Setting>> parameter;
    private final Text from;
    private final Text to;
    private final Label unit;
    private final Text count;

    VariationRow(Composite grid, Runnable listener) {
        parameter = new Choice<>(grid, "The parameter to vary", this::suggest);
        parameter.combo.setData("key", "parameter");
        parameter.combo.addListener(SWT.Selection, event -> listener.run());
        ((GridData) parameter.combo.getLayoutData()).widthHint = 300;
        from = field(grid, listener);
        to = field(grid, listener);
        unit = new Label(grid, SWT.NONE);
        GridDataFactory.swtDefaults().hint(70, SWT.DEFAULT).applyTo(unit);
        count = field(grid, listener);
    }

    private static Text field(Composite grid, Runnable listener) {
        Text text = new Text(grid, SWT.BORDER | SWT.RIGHT);
        GridDataFactory.swtDefaults().hint(60, SWT.DEFAULT).applyTo(text);
        text.addListener(SWT.Modify, event -> listener.run());
        return text;
    }

    void offer(List<Setting> settings) {
        parameter.offer(
                Stream.concat(
                                Stream.of(Optional.<Setting>empty()),
                                settings.stream().map(Optional::of))
                        .toList(),
                entry -> entry.map(SweepPlan::label).orElse(NONE),
                0);
        enable();
    }

    private Optional<Setting> setting() {
        return parameter.chosen().flatMap(entry -> entry);
    }

    private void enable() {
        Stream.of(from, to, count).forEach(field -> field.setEnabled(setting().isPresent()));
        unit.setText(setting().map(found -> found.parameter().displayUnit()).orElse(""));
    }

    /** A fifth to either side of the present value. */
    private void suggest() {
        Stream.of(from, to, count).forEach(field -> field.setText(""));
        setting().ifPresent(found -> {
            double value = ((Number) found.value()).doubleValue();
            double reach = value == 0 ? 1 : Math.abs(value) / 5;
            show(
                    found,
                    Math.max(found.parameter().min(), value - reach),
                    Math.min(found.parameter().max(), value + reach),
                    5,
                    3);
        });
        enable();
    }

    void show(Setting setting, double first, double last, int steps, int digits) {
        parameter.choose(Optional.of(setting));
        Parameter shown = setting.parameter();
        from.setText(Numbers.rounded(Units.convert(first, shown.unit(), shown.displayUnit()), digits));
        to.setText(Numbers.rounded(Units.convert(last, shown.unit(), shown.displayUnit()), digits));
        count.setText(Integer.toString(steps));
        enable();
    }

    /** Absent for a row that varies nothing. */
    Optional<Variation> variation() {
        return setting().map(found -> {
            try {
                Variation variation = VoxdragFactory.eINSTANCE.createVariation();
                variation.setKey(found.key());
                variation.setFrom(((Number) found.parameter()
                                .parse(from.getText(), found.parameter().displayUnit()))
                        .doubleValue());
                variation.setTo(((Number) found.parameter()
                                .parse(to.getText(), found.parameter().displayUnit()))
                        .doubleValue());
                if (!count.getText().matches("\\s*0*[1-9]\\d{0,5}\\s*")) {
                    throw new InputException("the steps must be a whole number from 1");
                }
                variation.setCount(Integer.parseInt(count.getText().strip()));
                return variation;
            } catch (InputException e) {
                throw e.in(SweepPlan.label(found));
            }
        });
    }
}
