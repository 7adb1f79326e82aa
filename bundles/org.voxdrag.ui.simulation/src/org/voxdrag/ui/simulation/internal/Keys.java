package org.voxdrag.ui.simulation.internal;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.swt.SWT;

/** The driving keys that are held. The UI thread writes them and the solver's thread reads them. */
final class Keys {
    private static final Set<Integer> DRIVING = Set.of(
            SWT.ARROW_UP,
            SWT.ARROW_DOWN,
            SWT.ARROW_LEFT,
            SWT.ARROW_RIGHT,
            (int) 'w',
            (int) 's',
            (int) 'a',
            (int) 'd',
            (int) 'p');

    private final Set<Integer> held = ConcurrentHashMap.newKeySet();

    /** False where the key is not one that drives. */
    boolean press(int key) {
        if (DRIVING.contains(key)) {
            held.add(key);
        }
        return DRIVING.contains(key);
    }

    void release(int key) {
        held.remove(key);
    }

    void releaseAll() {
        held.clear();
    }

    int throttle() {
        return either(SWT.ARROW_UP, 'w') - either(SWT.ARROW_DOWN, 's');
    }

    /** Positive to the left. */
    int steer() {
        return either(SWT.ARROW_LEFT, 'a') - either(SWT.ARROW_RIGHT, 'd');
    }

    private int either(int arrow, int letter) {
        return held.contains(arrow) || held.contains(letter) ? 1 : 0;
    }

    boolean parking() {
        return held.contains((int) 'p');
    }
}
