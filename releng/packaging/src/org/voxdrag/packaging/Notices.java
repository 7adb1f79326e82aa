package org.voxdrag.packaging;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Gathers the licence texts and notices of a folder of bundles, in the words of their makers. */
public final class Notices {
    private static final Pattern NOTICE = Pattern.compile(
            "(?i)about\\.html|about_files/.*|licen[cs]e/.*|(?!.*\\.class$)(META-INF/)?[^/]*(licen[cs]e|notice|AL2|LGPL)[^/]*");
    private static final Pattern HEADER = Pattern.compile("(?s).*?\\*/");

    /** These libraries state their terms only at the head of their source files. */
    private static final Map<String, String> HEADERS = Map.of(
            "joml", "org/joml/Math.java",
            "jgltf-model", "de/javagl/jgltf/model/GltfModel.java",
            "jogl-all", "com/jogamp/opengl/GLProfile.java",
            "gluegen-rt", "com/jogamp/common/os/Platform.java",
            "icu4j", "com/ibm/icu/util/ULocale.java");

    private Notices() {}

    /** Takes the folder of bundles, a folder of source jars, and the folder to write. */
    public static void main(String[] arguments) throws IOException {
        Path target = Path.of(arguments[2]);
        for (Path entry : list(Files.list(Path.of(arguments[0])))) {
            gather(entry, target);
        }
        for (Map.Entry<String, String> library : HEADERS.entrySet()) {
            try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[1], library.getKey() + "-sources.jar"))) {
                Matcher header = HEADER.matcher(Files.readString(jar.getPath(library.getValue())));
                if (!header.lookingAt() || !header.group().contains("Copyright")) {
                    throw new IOException(library.getValue() + " no longer starts with its licence");
                }
                Files.writeString(
                        Files.createDirectories(target.resolve(library.getKey()))
                                .resolve("LICENSE.txt"),
                        header.group() + "\n");
            }
        }
    }

    /** From a jar or a folder, and from the jars within it. */
    private static void gather(Path bundle, Path target) throws IOException {
        Path own = target.resolve(bundle.getFileName().toString().replaceFirst("(_\\d.*|\\.jar)$", ""));
        if (Files.isDirectory(bundle)) {
            copy(bundle, own, target);
        } else {
            try (FileSystem jar = FileSystems.newFileSystem(bundle)) {
                copy(jar.getPath("/"), own, target);
            }
        }
    }

    private static void copy(Path root, Path own, Path target) throws IOException {
        for (Path file : list(Files.walk(root).filter(Files::isRegularFile))) {
            String name = root.relativize(file).toString().replace('\\', '/');
            if (name.endsWith(".jar")) {
                gather(file, target);
            } else if (NOTICE.matcher(name).matches()) {
                Path copy = own.resolve(name.replaceFirst("^META-INF/", ""));
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file));
            }
        }
    }

    private static List<Path> list(Stream<Path> files) {
        try (files) {
            return files.toList();
        }
    }
}
