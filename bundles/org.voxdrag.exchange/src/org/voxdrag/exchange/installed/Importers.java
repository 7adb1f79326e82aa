package org.voxdrag.exchange.installed;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.exchange.Importer;
import org.voxdrag.exchange.internal.MeshImporter;
import org.voxdrag.exchange.internal.UnityImporter;
import org.voxdrag.model.RuleGroup;
import org.voxdrag.model.rules.Elements;
import org.voxdrag.plugins.Extension;
import org.voxdrag.plugins.Extensions;
import org.voxdrag.study.ImportAs;
import org.voxdrag.study.MeshSet;

/** Chooses an importer by the ending of a file's name. A folder is taken for a Unity project, or a part of one. */
public final class Importers {
    public static final Extensions<Importer> INSTALLED =
            Extensions.of("org.voxdrag.exchange.importers", Importer.class, Importers::claims);

    private Importers() {}

    /** Refuses an importer with an ending that no file's name would match. */
    private static List<String> claims(Importer importer) {
        for (String ending : importer.extensions()) {
            if (ending.isEmpty() || ending.startsWith(".") || !ending.equals(ending.toLowerCase(Locale.ROOT))) {
                throw new InputException(
                        "the ending '" + ending + "' must be in lower case, and without its first dot");
            }
        }
        return importer.extensions();
    }

    public static Optional<Extension<Importer>> of(Path file) {
        if (Files.isDirectory(file)) {
            return INSTALLED.find(UnityImporter.class::isInstance);
        }
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return INSTALLED.find(
                importer -> importer.extensions().stream().anyMatch(ending -> name.endsWith("." + ending)));
    }

    /** The same, or a message that lists what can be imported. */
    public static Extension<Importer> require(Path file) {
        return of(file).orElseThrow(() -> new InputException(file
                + (Files.exists(file)
                        ? ": not a format that Voxdrag imports; it takes " + describe()
                        : ": cannot read: no such file or folder")));
    }

    /** Each kind of file with its endings. */
    public static String describe() {
        return INSTALLED.instances().stream()
                .map(importer -> importer.name() + " (." + String.join(", .", importer.extensions()) + ")")
                .collect(Collectors.joining("; "));
    }

    /** The study's elements have ids, whether or not the importer gave them any. */
    public static Importer.Result read(Extension<Importer> importer, Importer.Request request, Progress progress) {
        Importer.Result result = importer.call(own -> Objects.requireNonNull(own.read(request, progress)));
        Elements.assignIds(result.study());
        return result;
    }

    /** What the importer of Voxdrag's own mesh formats gives, for meshes that have been read already. */
    public static Importer.Result ofMeshes(
            String name, MeshSet meshes, RuleGroup group, ImportAs as, Progress progress) {
        return MeshImporter.of(name, meshes, group, as, progress);
    }

    /** Whether it is Voxdrag's own importer of Unity's files, whose vehicles the user can pick and map. */
    public static boolean isUnity(Extension<Importer> importer) {
        return importer.instance() instanceof UnityImporter;
    }
}
