package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.voxdrag.core.tests.Fixtures.assertWithin;
import static org.voxdrag.core.tests.FlightTest.value;

import java.io.IOException;
import java.util.List;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.voxdrag.aero.AeroBody;
import org.voxdrag.aero.CrossForce;
import org.voxdrag.aero.Wing;
import org.voxdrag.base.Progress;
import org.voxdrag.dynamics.Conditions;
import org.voxdrag.dynamics.Launch;
import org.voxdrag.dynamics.MassSpec;
import org.voxdrag.dynamics.Road;
import org.voxdrag.dynamics.Simulation;
import org.voxdrag.dynamics.VehicleSpec;
import org.voxdrag.dynamics.Wind;
import org.voxdrag.dynamics.scenario.Channel;
import org.voxdrag.dynamics.scenario.RunResult;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.model.Vehicle;
import org.voxdrag.model.rules.UnitSystem;
import org.voxdrag.study.Comparison;
import org.voxdrag.study.Glide;
import org.voxdrag.study.Plan;
import org.voxdrag.study.Request;
import org.voxdrag.study.Workshop;
import org.voxdrag.study.analysis.Stability;

@Slow
class GliderTest {
    private static final Workshop WORKSHOP = new Workshop();

    private static Comparison fly(String... settings) {
        return Comparison.run(
                Plan.of(Fixtures.example("glider"), new Request(List.of(), List.of(), List.of(settings))),
                WORKSHOP,
                Progress.NONE);
    }

    private static Glide glide(Comparison flown) {
        return flown.columns().get(0).figures().orElseThrow().glide().orElseThrow();
    }

    private static RunResult result(Comparison flown) {
        return flown.columns().get(0).results().get(0);
    }

    private static VehicleSpec glider() {
        return WORKSHOP.assemble(
                        (Vehicle) Fixtures.example("glider").getDesigns().get(0), Progress.NONE)
                .spec();
    }

    @ParameterizedTest
    @ValueSource(strings = {"step=0.005", "step=0.02", "wind.head=3 scenario.speed=5.5"})
    void itSettlesAtTheGlideRatioOfItsPolar(String setting) {
        Comparison flown = fly(setting.split(" "));
        RunResult result = result(flown);
        assertEquals(List.of(), result.warnings());
        double angle = value(result, "final_flow_angle_deg");
        assertWithin(
                1,
                WingSamples.lift(glider().aero(), angle) / WingSamples.drag(glider().aero(), angle),
                value(result, "glide_ratio"));
        Glide.Point trim = glide(flown).trim().orElseThrow();
        assertWithin(1, trim.ratio(), value(result, "glide_ratio"));
        assertEquals(trim.angle(), angle, 0.05);
        assertWithin(3, 50 / trim.sink(), value(result, "time_s"));
        assertEquals(0, result.trace().value(result.trace().rows() - 1, Channel.Y), 0.005 * value(result, "range_m"));
    }

    @Test
    void itsBestGlideIsThatOfAParabolicPolar() {
        VehicleSpec glider = glider();
        Wing wing = glider.aero().wings().surfaces().get(0);
        // The wing is set at 4°, so there it lifts nothing. The tail carries a little too, which this leaves out.
        double leastDrag = WingSamples.drag(glider.aero(), -3.7);
        assertWithin(
                6,
                Math.sqrt(Math.PI * 0.94 * 2 * 2 / leastDrag) / 2,
                Glide.of(glider).orElseThrow().best().orElseThrow().ratio());
        assertWithin(2, 2, wing.span());
    }

    /** At either place, a couple trims it for the same glide, as an elevator would. It is launched half a degree off that. */
    @ParameterizedTest
    @ValueSource(doubles = {0.03, -0.03})
    void itTurnsUnstableWhenItsCentreOfGravityPassesTheNeutralPoint(double margin) {
        VehicleSpec built = glider();
        Glide glide = Glide.of(built).orElseThrow();
        MassSpec own = built.mass();
        Vec3 centre = new Vec3(
                glide.neutralPoint() + margin * glide.chord(), 0, own.centre().z());
        double couple = built.aero().areas(0, 0).about(centre).y();
        AeroBody trimmed = built.aero()
                .with(List.of(
                        new CrossForce.Areas(centre.plus(Vec3.X.times(0.5)), 0, couple),
                        new CrossForce.Areas(centre.minus(Vec3.X.times(0.5)), 0, -couple)));
        VehicleSpec spec = FlightTest.body(trimmed, new MassSpec(own.mass(), centre, own.inertia(), own.products()));
        assertEquals(
                margin > 0 ? Stability.Verdict.STABLE : Stability.Verdict.UNSTABLE,
                Stability.of(spec).pitch().verdict());

        Vec3 areas = trimmed.areas(0, 0).force();
        double descent = Math.atan(-areas.x() / areas.z());
        Simulation flight = new Simulation(
                spec,
                new Conditions(1.225, Wind.CALM, 9.81, Road.LEVEL, 0.005),
                Math.sqrt(2 * own.mass() * 9.81 / 1.225 / areas.length()),
                new Launch(
                        0,
                        new Vec3(0, descent + Math.toRadians(0.5), 0),
                        Transform.rotation(0, descent, 0).xAxis(),
                        Vec3.ZERO));
        while (flight.time() < 60) {
            flight.step(0, 0);
        }
        double departure = Math.toDegrees(flight.gauges().flowAngle());
        assertTrue(margin > 0 ? departure < 0.01 : departure > 2, "" + departure);
    }

    /** With no downwash, it is the mean of the quarter chords, weighted by area and by the lifting line's slope. */
    @Test
    void itsNeutralPointIsThatOfAWingAndATail() {
        // The areas are the sums of the trapezoids that they were drawn from.
        double wing = 0.364
                * LiftingLine.of(2 * 2 / 0.364, place -> 1.2 - 0.4 * place).slope();
        double tail = 0.047
                * LiftingLine.of(0.48 * 0.48 / 0.047, place -> 1.2 - 0.4 * place)
                        .slope();
        Glide glide = Glide.of(glider()).orElseThrow();
        assertWithin(2, 0.364 / 2, glide.chord());
        assertEquals(-0.72 * tail / (wing + tail), glide.neutralPoint(), 0.025 * glide.chord());
    }

    @Test
    void withItsCentreTooFarBackItHasNoTrimmedGlideAndSaysWhy() {
        Comparison flown = fly("cg.x=-0.1", "scenario.duration=1");
        Comparison.Row row = flown.rows().stream()
                .filter(each -> each.metric().key().equals("trimmed_glide_ratio"))
                .findFirst()
                .orElseThrow();
        assertTrue(row.readings().get(0).reason().contains("not stable"));
        assertTrue(glide(flown).staticMargin() < 0 && glide(flown).best().isPresent());
    }

    @Test
    @Tag("thorough")
    void theWorkbookHasItsFiguresAndItsPathFromTheSide() throws IOException {
        try (XSSFWorkbook workbook =
                ReportTest.write("glider", Fixtures.example("glider"), UnitSystem.METRIC, List.of())) {
            for (String label :
                    List.of("Trimmed glide ratio", "Best glide ratio", "Static margin", "Neutral point x")) {
                assertNotNull(ReportTest.find(workbook.getSheet("Summary"), label));
            }
            Cell height = ReportTest.find(workbook.getSheet("Traces"), "Height (m)");
            assertEquals(
                    50,
                    workbook.getSheet("Traces")
                            .getRow(height.getRowIndex() + 1)
                            .getCell(height.getColumnIndex())
                            .getNumericCellValue());
        }
    }
}
