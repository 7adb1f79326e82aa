package org.voxdrag.exchange.internal.unity.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.Progress;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.exchange.Exporter;
import org.voxdrag.exchange.UnityExport;
import org.voxdrag.exchange.destination.PackageFolder;
import org.voxdrag.model.Vehicle;
import org.voxdrag.study.Workshop;

/** A data file for each vehicle, in a package with the scripts that drive it in Unity. */
public final class UnityExporter implements Exporter {
    @Override
    public String key() {
        return "unity";
    }

    @Override
    public String name() {
        return "Unity";
    }

    @Override
    public Optional<String> extension() {
        return Optional.empty();
    }

    @Override
    public String advice() {
        return "In Unity, select the prefab and choose Tools > Voxdrag > Set Up Selected Object. README.md says more.";
    }

    @Override
    public List<Result> write(List<Vehicle> vehicles, Path target, Workshop workshop, Progress progress) {
        List<UnityExport> exports = vehicles.stream()
                .map(vehicle -> UnityExport.of(vehicle, workshop, progress))
                .toList();
        List<List<Finding>> findings =
                exports.stream().map(export -> findings(export, progress)).toList();
        UnityPackage written = new UnityPackage(PackageFolder.meantBy(target));
        List<Path> files = written.write(exports);
        List<Finding> ofFolder = written.findings();
        return IntStream.range(0, files.size())
                .mapToObj(i -> new Result(
                        files.get(i),
                        summary(exports.get(i).assembly().spec()),
                        Stream.concat(ofFolder.stream(), findings.get(i).stream())
                                .toList()))
                .toList();
    }

    private static String summary(VehicleSpec spec) {
        return Numbers.count(VehicleJson.voxelCount(spec.aero())) + " voxels and "
                + spec.wheels().size() + " wheels" + (spec.wheels().isEmpty() ? "" : ", with the controller");
    }

    private static List<Finding> findings(UnityExport export, Progress progress) {
        List<Finding> findings = new ArrayList<>();
        export.warnings().forEach(warning -> findings.add(new Finding(Finding.Kind.DOUBTFUL, "layout", warning)));
        Differences.ofWheels(export.vehicle(), export.assembly().spec())
                .forEach(warning -> findings.add(new Finding(Finding.Kind.DOUBTFUL, "wheels", warning)));
        export.notes(progress).forEach(note -> findings.add(new Finding(Finding.Kind.LEFT_OUT, "unity", note)));
        return findings;
    }
}
