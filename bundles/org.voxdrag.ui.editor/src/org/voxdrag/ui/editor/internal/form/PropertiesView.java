package org.voxdrag.ui.editor.internal.form;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.voxdrag.base.lang.Optionals;
import org.voxdrag.model.Named;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.ui.dialogs.Sentences;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.document.StudyEvent;
import org.voxdrag.ui.parts.MainWindow;
import org.voxdrag.ui.parts.StudyView;
import org.voxdrag.ui.settings.DisplayUnits;
import org.voxdrag.ui.settings.Theme;
import org.voxdrag.ui.widgets.Icons;

/** The form of the selection. */
public final class PropertiesView extends StudyView {
    public static final String ID = "org.voxdrag.ui.editor.properties";
    private static final int HEADING_GAP = 9;

    private final List<FormField> fields = new ArrayList<>();
    private final List<CurvePlots> plots = new ArrayList<>();
    private @Nullable ScrolledComposite scroller;
    private @Nullable FormModel model;
    private Optional<Named> opened = Optional.empty();
    private List<FormEntry> entries = List.of();
    private List<Object> state = List.of();

    public PropertiesView() {
        super(StudyEvent.Kind.EDITED, StudyEvent.Kind.SELECTION);
    }

    private ScrolledComposite scroller() {
        return Objects.requireNonNull(scroller);
    }

    @Override
    protected void create(Composite parent) {
        ScrolledComposite made = new ScrolledComposite(parent, SWT.V_SCROLL);
        made.setExpandHorizontal(true);
        made.setExpandVertical(true);
        made.setShowFocusedControl(true);
        made.addListener(SWT.Resize, event -> relayout());
        scroller = made;
        DisplayUnits.onChange(made, () -> {
            entries = List.of();
            state = state.stream().limit(1).toList();
            refresh();
        });
    }

    /** Comes forward with the form of whatever holds the element, scrolled to the element's own rows. */
    public static void reveal(StudyDocument document, EObject element) {
        Elements.enclosing(element, Named.class).ifPresent(document::select);
        if (MainWindow.page().findViewReference(ID).getPart(true) instanceof PropertiesView view) {
            MainWindow.page().bringToTop(view);
            view.scroller()
                    .setOrigin(
                            0,
                            IntStream.range(0, view.entries.size())
                                    .filter(i -> view.entries.get(i).owner() == element)
                                    .map(i -> view.fields.get(i).top() - 2 * HEADING_GAP - 20)
                                    .findFirst()
                                    .orElse(0));
        }
    }

    @Override
    protected void refresh() {
        List<Object> now = activeStudy()
                .map(document -> List.<Object>of(document.selection(), document.revision(), opened))
                .orElse(List.of());
        if (now.equals(state)) {
            return;
        }
        boolean sameSubject = !now.isEmpty() && !state.isEmpty() && now.get(0) == state.get(0);
        state = now;
        FormModel next = activeStudy().isPresent() ? new FormModel(activeStudy().get(), opened) : null;
        model = next;
        setPartName(next == null ? "Properties" : next.heading());
        List<FormEntry> wanted = next == null ? List.of() : next.entries();
        if (!wanted.equals(entries)) {
            Optional<FormEntry> focused = IntStream.range(0, fields.size())
                    .filter(i -> sameSubject && fields.get(i).hasFocus())
                    .mapToObj(entries::get)
                    .findFirst();
            entries = wanted;
            Point origin = sameSubject ? scroller().getOrigin() : new Point(0, 0);
            rebuild();
            focused.filter(wanted::contains)
                    .ifPresent(entry -> fields.get(wanted.indexOf(entry)).focus());
            scroller().setOrigin(origin);
        }
        fields.forEach(FormField::refresh);
        plots.forEach(plot -> plot.refresh(Objects.requireNonNull(next)));
    }

    private void rebuild() {
        Control old = scroller().getContent();
        if (old != null) {
            // One of its controls may be in the middle of the event that led here.
            old.setVisible(false);
            old.getDisplay().asyncExec(old::dispose);
        }
        fields.clear();
        plots.clear();
        Composite form = new Composite(scroller(), SWT.NONE);
        form.setBackground(Theme.PAPER.colour());
        GridLayoutFactory.fillDefaults()
                .numColumns(4)
                .extendedMargins(10, 8, 0, 10)
                .spacing(5, 3)
                .applyTo(form);
        Optionals.of(model)
                .flatMap(FormModel::absence)
                .ifPresent(fault -> remark(form, Sentences.of(fault), Theme.WORSE, HEADING_GAP));
        String section = "";
        for (FormEntry entry : entries) {
            if (!entry.section().equals(section)) {
                if (section.equals(FormModel.FITTED)) {
                    memberChooser(form);
                }
                section = entry.section();
                heading(form, section);
            }
            fields.add(new FormField(form, entry, () -> Objects.requireNonNull(model), this::relayout));
            plots.add(new CurvePlots(form, entry));
            if (hasKey(entry, "roadload.b") && entries.stream().noneMatch(other -> hasKey(other, "roadload.c"))) {
                remark(form, "To give C, set the drag source to roadload.", Theme.QUIET, 0);
            }
        }
        scroller().setContent(form);
        relayout();
    }

    private void memberChooser(Composite form) {
        List<Named> members = Objects.requireNonNull(model).members();
        new Label(form, SWT.NONE).setText("Edit the values of");
        Combo combo = new Combo(form, SWT.READ_ONLY);
        combo.setData("key", "member");
        combo.setToolTipText("Shows the values of a part or a group, to change them in this configuration alone");
        combo.setItems(Stream.concat(Stream.of("(none)"), members.stream().map(Named::getName))
                .toArray(String[]::new));
        combo.select(1 + opened.map(members::indexOf).orElse(-1));
        combo.addListener(SWT.MouseWheel, event -> event.doit = false);
        combo.addListener(SWT.Selection, event -> {
            opened = Optional.of(combo.getSelectionIndex() - 1)
                    .filter(index -> index >= 0)
                    .map(members::get);
            refresh();
        });
        GridDataFactory.fillDefaults().span(2, 1).hint(92, SWT.DEFAULT).applyTo(combo);
        new Label(form, SWT.NONE);
    }

    private static boolean hasKey(FormEntry entry, String key) {
        return entry.parameter().key().equals(key);
    }

    private static void remark(Composite form, String text, Theme colour, int gap) {
        Label label = new Label(form, SWT.WRAP);
        label.setText(LegacyActionTools.escapeMnemonics(text));
        label.setForeground(colour.colour());
        GridDataFactory.fillDefaults()
                .span(4, 1)
                .indent(0, gap)
                .hint(100, SWT.DEFAULT)
                .applyTo(label);
    }

    private static void heading(Composite form, String text) {
        Label title = new Label(form, SWT.NONE);
        title.setText(LegacyActionTools.escapeMnemonics(text));
        title.setFont(Icons.bold());
        title.setForeground(Theme.ACCENT.colour());
        GridDataFactory.fillDefaults()
                .span(4, 1)
                .indent(0, HEADING_GAP)
                .hint(100, SWT.DEFAULT)
                .applyTo(title);
    }

    private void relayout() {
        if (scroller().getContent() instanceof Composite form) {
            scroller().setMinHeight(form.computeSize(scroller().getClientArea().width, SWT.DEFAULT).y);
            form.layout(true);
        }
    }

    @Override
    public void setFocus() {
        if (fields.stream().noneMatch(FormField::hasFocus)) {
            scroller().forceFocus();
        }
    }
}
