package org.voxdrag.exchange;

import java.nio.file.Path;
import java.util.List;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.model.RuleGroup;
import org.voxdrag.model.Study;
import org.voxdrag.study.ImportAs;

/** Makes a study from one kind of file. Plug-ins add theirs through the extension point {@code org.voxdrag.exchange.importers}. */
public interface Importer {
    /**
     * What to read.
     *
     * @param name of the new study
     * @param axes how a mesh lies, and {@code group} the voxels to cover it with; both only for one that {@link #readsMeshes}
     * @param as what meshes become; only Voxdrag's own importer is asked for anything but a car
     */
    record Request(String name, List<Path> files, MeshAxes axes, RuleGroup group, ImportAs as) {
        public Request(String name, List<Path> files, MeshAxes axes, RuleGroup group) {
            this(name, files, axes, group, ImportAs.CAR);
        }
    }

    /**
     * What was made.
     *
     * @param summary what was found, in a line
     * @param findings all that was assumed or left out
     */
    record Result(Study study, String summary, List<Finding> findings) {}

    /** What users call such a file: "Unity prefab or scene". */
    String name();

    /** The endings of its files, in lower case and without the first dot. */
    List<String> extensions();

    /** Fails with an {@link InputException} that names the file, the place and the cause. */
    Result read(Request request, Progress progress);

    /** Whether its files are bare meshes: several may make one vehicle, and the user gives their unit, axes and voxels. */
    default boolean readsMeshes() {
        return false;
    }
}
