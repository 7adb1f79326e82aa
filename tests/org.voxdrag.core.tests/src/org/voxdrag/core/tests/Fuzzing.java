package org.voxdrag.core.tests;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** What {@code ./fuzz} calls. The property {@code fuzz.folder} names a folder, whose name is that of the target. */
public final class Fuzzing {
    private static final Path FOLDER = Path.of(System.getProperty("fuzz.folder"));

    private Fuzzing() {}

    /** Makes a folder with the seeds of each target. */
    public static void main(String[] arguments) throws IOException {
        for (FuzzTarget target : FuzzTarget.values()) {
            Path corpus = Files.createDirectories(
                    FOLDER.resolve(target.name().toLowerCase(Locale.ROOT)).resolve("corpus"));
            List<byte[]> seeds = FuzzSeeds.of(target, corpus.getParent());
            for (int i = 0; i < seeds.size(); i++) {
                Files.write(corpus.resolve("seed-" + i), seeds.get(i));
            }
        }
    }

    /** Jazzer finds this and the next by their names. Loading the classes must not count as a reader's hang. */
    public static void fuzzerInitialize() throws IOException {
        for (byte[] seed : FuzzSeeds.of(target(), FOLDER)) {
            fuzzerTestOneInput(seed);
        }
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        target().takes(bytes, FOLDER);
    }

    private static FuzzTarget target() {
        return FuzzTarget.valueOf(FOLDER.getFileName().toString().toUpperCase(Locale.ROOT));
    }
}
