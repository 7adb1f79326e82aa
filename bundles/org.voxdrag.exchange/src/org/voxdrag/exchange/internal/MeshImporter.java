package org.voxdrag.exchange.internal;

import java.util.List;
import java.util.stream.Stream;
import org.voxdrag.base.Progress;
import org.voxdrag.exchange.Importer;
import org.voxdrag.geometry.io.MeshFiles;
import org.voxdrag.model.RuleGroup;
import org.voxdrag.study.ImportAs;
import org.voxdrag.study.MeshImport;
import org.voxdrag.study.MeshSet;

/** Meshes, as the parts of one vehicle. */
public final class MeshImporter implements Importer {
    @Override
    public String name() {
        return "Mesh";
    }

    @Override
    public List<String> extensions() {
        return MeshFiles.extensions().stream()
                .flatMap(ending -> Stream.of(ending, ending + ".gz"))
                .toList();
    }

    @Override
    public boolean readsMeshes() {
        return true;
    }

    @Override
    public Result read(Importer.Request request, Progress progress) {
        return of(
                request.name(),
                MeshSet.read(request.files(), request.axes(), request.as(), progress.slice(0, 0.6)),
                request.group(),
                request.as(),
                progress);
    }

    public static Result of(String name, MeshSet meshes, RuleGroup group, ImportAs as, Progress progress) {
        MeshImport made = MeshImport.of(name, meshes, group, as, progress);
        Result assumed = ImportResults.of(made.study(), "mesh", made.assumptions(), List.of());
        return new Result(
                made.study(),
                assumed.summary(),
                Stream.concat(made.findings().stream(), assumed.findings().stream())
                        .toList());
    }
}
