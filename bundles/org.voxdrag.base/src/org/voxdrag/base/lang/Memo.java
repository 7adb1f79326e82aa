package org.voxdrag.base.lang;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.eclipse.jdt.annotation.NonNull;
import org.eclipse.jdt.annotation.Nullable;

/** Remembers the last few results of slow work. Threads that want the same result wait for one of them to make it. */
public final class Memo<K, V> {
    private final int capacity;
    private final Map<K, AtomicReference<@Nullable V>> slots = new LinkedHashMap<>(16, 0.75f, true);

    public Memo(int capacity) {
        this.capacity = capacity;
    }

    /** Work that fails or is cancelled leaves nothing behind. */
    public V get(K key, Supplier<@NonNull V> work) {
        AtomicReference<@Nullable V> slot;
        synchronized (slots) {
            slot = slots.computeIfAbsent(key, absent -> new AtomicReference<>());
            if (slots.size() > capacity) {
                slots.remove(slots.keySet().iterator().next());
            }
        }
        synchronized (slot) {
            @Nullable V value = slot.get();
            if (value == null) {
                value = work.get();
                slot.set(value);
            }
            return value;
        }
    }
}
