package org.voxdrag.geometry.assimp;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.Platform;
import org.voxdrag.base.InputException;
import org.voxdrag.base.process.Allowance;
import org.voxdrag.base.process.ProgramLog;
import org.voxdrag.base.process.ScratchFolder;

/** Runs {@link AssimpMain} in a Java of its own, which works in a temporary folder and never learns the name of the user's file. */
public final class AssimpProcess {
    /** What the process is given, and so what it writes. */
    public enum Job {
        /** This and the next three give a {@link SceneFile}. */
        FBX,
        COLLADA,
        THREE_MF,
        DRACO,
        /** This and the next give one that also holds the nodes, and the meshes of hidden ones. */
        FBX_NODES,
        COLLADA_NODES,
        /** Requests that {@link DracoDecoder#request} wrote give one {@link DracoDecoder.Decoded} each. */
        DRACO_PRIMITIVES
    }

    /** Reads what the process has written. */
    @FunctionalInterface
    public interface Output {
        void read(DataInputStream in) throws IOException;
    }

    static final String INPUT = "input";
    static final String OUTPUT = "output";
    static final String REFUSAL = "refusal";
    static final int OUT_OF_MEMORY = 3;

    private static final String NAME = "Assimp";
    private static final double SECONDS = 60;
    private static final double SECONDS_PER_BYTE = 5e-6;

    /** A file of fewer bytes does not repay Java's optimising compiler. */
    private static final int SMALL = 2 << 20;

    private AssimpProcess() {}

    /** @param look is run about twice a second, and may throw to cancel */
    public static void run(Job job, InputStream input, Runnable look, Output output) throws IOException {
        try (ScratchFolder scratch = ScratchFolder.temporary()) {
            Path folder = scratch.path();
            long size = Files.copy(input, folder.resolve(INPUT));
            Allowance allowance = Allowance.of(SECONDS + SECONDS_PER_BYTE * size);
            unpackNatives(folder);
            Path log = folder.resolve("log");
            int status = allowance.run(NAME, command(job, folder, allowance, size), log, look);
            if (Files.exists(folder.resolve(REFUSAL))) {
                throw new InputException(Files.readString(folder.resolve(REFUSAL)));
            } else if (status == OUT_OF_MEMORY) {
                throw allowance.outOfMemory(NAME);
            } else if (status == 137) {
                throw new InputException("Assimp failed: " + ProgramLog.reason(log, status));
            } else if (!Files.exists(folder.resolve(OUTPUT))) {
                throw new InputException("Assimp could not start: "
                        + ProgramLog.reason(log, status, "(?m)^(?:Error|Exception)[^:\\n]*: (.+)"));
            } else if (status != 0) {
                throw new InputException(
                        "Assimp crashed on it, so it is damaged or holds something that Assimp cannot read; export it again, or in another format");
            }
            try (DataInputStream in = new DataInputStream(
                    new BufferedInputStream(Files.newInputStream(folder.resolve(OUTPUT)), 1 << 16))) {
                output.read(in);
            }
        }
    }

    private static ProcessBuilder command(Job job, Path folder, Allowance allowance, long size) {
        String classPath = Stream.of(AssimpMain.class, InputException.class, Assimp.class, Platform.class)
                .map(AssimpProcess::origin)
                .distinct()
                .collect(Collectors.joining(File.pathSeparator));
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + (allowance.bytes() >> 20) + "m",
                        "-XX:TieredStopAtLevel=" + (size < SMALL ? 1 : 4),
                        "-Xms32m",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-XX:-CreateCoredumpOnCrash",
                        "--enable-native-access=ALL-UNNAMED",
                        "-Dorg.lwjgl.librarypath=" + folder,
                        "-cp",
                        classPath,
                        AssimpMain.class.getName(),
                        job.name())
                .directory(folder.toFile());
    }

    /** The jar or the folder that a class came from. Equinox does not escape the URL, and a plain class path does. */
    private static String origin(Class<?> type) {
        String path = type.getProtectionDomain().getCodeSource().getLocation().getPath();
        File file = new File(path);
        return (file.exists() ? file : new File(URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8)))
                .getAbsolutePath();
    }

    /** As resources they are found alike in a bundle and on a class path, whatever their jars are called. */
    private static void unpackNatives(Path folder) throws IOException {
        String system = System.getProperty("os.name")
                .toLowerCase(Locale.ROOT)
                .replace("mac os x", "macos")
                .split(" ")[0];
        String processor = System.getProperty("os.arch")
                .replaceFirst("amd64|x86_64", "x64")
                .replace("aarch64", "arm64");
        for (String library : List.of("lwjgl", "assimp", "draco")) {
            String name = System.mapLibraryName(library);
            boolean core = library.equals("lwjgl");
            String resource = "/" + system + "/" + processor + "/org/lwjgl/" + (core ? "" : "assimp/") + name;
            try (InputStream in = (core ? Platform.class : Assimp.class).getResourceAsStream(resource)) {
                if (in == null) {
                    throw new InputException("its format needs Assimp, whose native code for " + system + " on "
                            + processor + " is not installed");
                }
                Files.copy(in, folder.resolve(name));
            }
        }
    }
}
