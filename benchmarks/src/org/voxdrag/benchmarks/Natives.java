package org.voxdrag.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;

/** Loads a peer's native library from its jar. */
final class Natives {
    private Natives() {}

    static void load(String resource) {
        try (InputStream packed = Objects.requireNonNull(ClassLoader.getSystemResourceAsStream(resource), resource)) {
            Path file = Files.createTempFile("voxdrag-peer", ".so");
            Files.copy(packed, file, StandardCopyOption.REPLACE_EXISTING);
            System.load(file.toString());
            Files.delete(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
