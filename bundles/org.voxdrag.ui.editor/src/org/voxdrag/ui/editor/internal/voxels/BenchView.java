package org.voxdrag.ui.editor.internal.voxels;

import java.util.Optional;
import org.voxdrag.ui.internal.DeskView;

/** A view that also follows the bench of whichever study is in front. */
public abstract class BenchView extends DeskView {
    private final Runnable listener = () -> refresh(this.bench);
    private Optional<Bench> bench = Optional.empty();

    /** Shows the present state. It is called at each step of a gesture too, so it must be quick where nothing of its own changed. */
    protected abstract void refresh(Optional<Bench> current);

    protected final Optional<Bench> bench() {
        return bench;
    }

    @Override
    protected final void refresh() {
        Optional<Bench> next = desk.document().map(Bench::of);
        if (!next.equals(bench)) {
            bench.ifPresent(old -> old.removeListener(listener));
            next.ifPresent(found -> found.addListener(listener));
            bench = next;
        }
        refresh(next);
    }

    @Override
    public void dispose() {
        bench.ifPresent(old -> old.removeListener(listener));
        super.dispose();
    }
}
