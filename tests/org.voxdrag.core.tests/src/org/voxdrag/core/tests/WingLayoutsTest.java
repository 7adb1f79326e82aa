package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertRefused;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.WingSamples.body;
import static org.voxdrag.core.tests.WingSamples.grid;
import static org.voxdrag.core.tests.WingSamples.lift;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.Wing;
import org.voxdrag.aero.fit.FitOptions;
import org.voxdrag.aero.fit.LayoutFit;
import org.voxdrag.aero.fit.Motion;
import org.voxdrag.base.Progress;
import org.voxdrag.exchange.LayoutFiles;
import org.voxdrag.exchange.LayoutTable;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.model.data.VoxelTable;
import org.voxdrag.study.Coverage;
import org.voxdrag.study.Hull;
import org.voxdrag.study.fit.Fitting;

/** Lift in tables, in saved studies and through a fit. */
class WingLayoutsTest {
    private static final List<Voxel> WING = grid(Vec3.ZERO, 1, 8, 2, 8);

    private static List<Voxel> read(Path file) {
        return LayoutFiles.read(file, Progress.NONE)
                .layouts()
                .get(0)
                .groups()
                .get(0)
                .voxels()
                .voxels();
    }

    private static LayoutTable table(List<Voxel> voxels) {
        return new LayoutTable("", List.of(new LayoutTable.Group("Wing", true, VoxelTable.of(voxels))));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8, 12})
    void aWingFromATableFollowsTheLiftingLine(int aspect, @TempDir Path folder) throws IOException {
        StringBuilder text = new StringBuilder("x,y,z,nx,ny,nz,area,lift\n");
        for (int i = 0; i < 20; i++) {
            text.append("0,")
                    .append(aspect * (i - 9.5) / 20)
                    .append(",0,0,0,1,")
                    .append(aspect / 20.0)
                    .append(",6.283\n");
        }
        AeroBody wing = body(read(Files.writeString(folder.resolve("wing.csv"), text)));
        double angle = Math.toRadians(5);
        assertWithin(10, LiftingLine.rectangle(aspect).slope() * angle * aspect, lift(wing, 5));
        assertWithin(10, LiftingLine.rectangle(aspect).induced() * angle * angle * aspect, WingSamples.drag(wing, 5));
    }

    @Test
    void onlyATableWithLiftHasItsColumnsAndNoSourceScalesThem(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("layout.csv");
        Voxel plain = new Voxel(Vec3.X, Vec3.X, 1, 1, 0);
        LayoutFiles.write(table(List.of(plain)), file, Progress.NONE);
        assertTrue(Files.readAllLines(file)
                .get(0)
                .endsWith("x,y,z,nx,ny,nz,area,drag,pressure,mass,pinned,shadows,group"));
        Voxel lifting = plain.withLift(5.5, 7).withChord(0.5);
        LayoutFiles.write(table(List.of(plain, lifting)).scaled(2), file, Progress.NONE);
        assertEquals(List.of(plain.withArea(2), lifting), read(file));
        assertRefused(
                () -> read(Files.writeString(file, "x,y,z,nx,ny,nz,area,lift\n0,0,0,0,0,1,1,-3\n")),
                "line 2",
                "column lift");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 2001})
    void aStudyKeepsLiftInLinesAndPacked(int count) {
        List<Voxel> voxels = new ArrayList<>(Collections.nCopies(count, new Voxel(Vec3.X, Vec3.Z, 1, 1, 0)));
        voxels.set(0, voxels.get(0).withPinned(true));
        voxels.set(1, voxels.get(1).withLift(6, 4).withChord(0.5));
        assertEquals(voxels, VoxelTable.parse(VoxelTable.of(voxels).text()).voxels());
    }

    private static List<LayoutFit.Step> fit(Coverage dense, int most, boolean strengthsOnly, List<Voxel> own) {
        return new Fitting(Answers.WORKSHOP)
                .fit(dense, new FitOptions(most, Motion.DRIVING.range(), true, strengthsOnly, own), Progress.NONE);
    }

    @Slow
    @Test
    @Tag("thorough")
    void aFitKeepsTheWingsWithFewVoxelsAndSoDoesARefitOfItsStrengths() {
        Coverage dense = WingSamples.cover(WingSamples.aeroplane(), 3000);
        List<LayoutFit.Step> steps = fit(dense, 32, false, List.of());
        LayoutFit.Step best = steps.get(steps.size() - 1);
        assertTrue(
                best.voxels().size() <= 32 && best.error() < 0.05, best.voxels().size() + ": " + best.error());
        AeroBody fitted = body(best.voxels());
        assertWithin(2, lift(dense.body(), 3), lift(fitted, 3));
        assertWithin(2, dense.body().dragArea(), fitted.dragArea());
        assertWithin(
                5,
                dense.body().areas(0.05, 0).torque().z(),
                fitted.areas(0.05, 0).torque().z());

        List<Voxel> again = fit(dense, 32, true, best.voxels()).get(0).voxels();
        assertEquals(
                best.voxels().stream().filter(Voxel::lifts).toList(),
                again.stream().filter(Voxel::lifts).toList());
        assertRefused(() -> fit(dense, 3, false, List.of()), "wings take 3 voxels");
    }

    private static Coverage byHand(List<Voxel> voxels) {
        return Answers.WORKSHOP.cover(
                Hull.of(List.of()),
                table(voxels).layout(),
                VoxdragFactory.eINSTANCE.createAerodynamics(),
                Progress.NONE);
    }

    @Slow
    @Test
    void aWingAloneIsFittedByItsStripsAndOneThatTheReferenceLacksStays() {
        List<LayoutFit.Step> steps = fit(byHand(WING), 8, false, List.of());
        assertEquals(
                List.of(2, 4, 8),
                steps.stream().map(step -> step.voxels().size()).toList());
        assertWithin(0.01, lift(body(WING), 3), lift(body(steps.get(0).voxels()), 3));

        for (boolean pinned : new boolean[] {false, true}) {
            List<Voxel> own =
                    WING.stream().map(voxel -> voxel.withPinned(pinned)).toList();
            LayoutFit.Step step = fit(byHand(List.of(new Voxel(Vec3.X, Vec3.X, 1, 1, 0))), 18, false, own)
                    .get(0);
            assertTrue(step.error() < 1e-3);
            assertWithin(0.01, lift(body(WING), 3), lift(body(step.voxels()), 3));
        }
    }

    @Slow
    @Test
    void aWingByHandStaysBesideThoseOfTheReferenceButAnEarlierFitGivesWay() {
        List<Voxel> tail = grid(new Vec3(-4, 0, 0), 0.5, 2, 2, 4);
        List<Voxel> first = fit(byHand(WING), 8, false, tail).get(0).voxels();
        assertEquals(2, body(first).wings().surfaces().size());
        List<Voxel> moved = grid(Vec3.Z.times(2), 1, 8, 2, 8);
        List<Wing> second = body(fit(byHand(moved), 8, false, first).get(0).voxels())
                .wings()
                .surfaces();
        assertArrayEquals(
                new double[] {2, 0},
                second.stream().mapToDouble(wing -> wing.centre().z()).toArray(),
                1e-6);
    }
}
