package org.voxdrag.validation;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.voxdrag.aero.Flow;
import org.voxdrag.aero.Voxel;
import org.voxdrag.aero.Wings;
import org.voxdrag.aero.Wrench;
import org.voxdrag.base.Progress;
import org.voxdrag.core.tests.LiftingLine;
import org.voxdrag.geometry.Primitive;
import org.voxdrag.geometry.Transform;
import org.voxdrag.model.VoxdragFactory;
import org.voxdrag.study.Hull;
import org.voxdrag.study.PartSpec;
import org.voxdrag.study.Templates;
import org.voxdrag.study.Workshop;

/** The lift and the induced drag of flat wings, against lifting-line theory. */
final class WingTable {
    private static final double ANGLE = Math.toRadians(4);
    private static final int[] COUNTS = {64, 2000, 20_000};

    private static final String HEAD = """

            ## Wings

            A flat rectangular wing at 4°, against Prandtl's lifting line, which is solved by 40 terms of Glauert's series. The wing is a lifting
            part, a box whose thickness is 1 % of its chord, under so many voxels. Each cell gives the error in per cent of the lift, and then of the induced drag.

            | Aspect ratio | Lift slope of the lifting line (1/rad) | 64 | 2,000 | 20,000 |
            | --- | --- | --- | --- | --- |
            """;

    private WingTable() {}

    static String of() {
        StringBuilder page = new StringBuilder(HEAD);
        for (int aspect = 4; aspect <= 12; aspect += 2) {
            LiftingLine peer = LiftingLine.rectangle(aspect);
            page.append(String.format(Locale.ROOT, "| %d | %.3f |", aspect, peer.slope()));
            for (int count : COUNTS) {
                Flow flow = Flow.from(0, ANGLE);
                Wrench coefficients = wing(aspect, count).in(flow).times(1 / (flow.dynamicPressure() * aspect));
                page.append(String.format(
                        Locale.ROOT,
                        " %+.1f, %+.1f |",
                        100 * (coefficients.liftAcross(flow.velocity()) / (peer.slope() * ANGLE) - 1),
                        100 * (coefficients.dragAgainst(flow.velocity()) / (peer.induced() * ANGLE * ANGLE) - 1)));
            }
            page.append('\n');
        }
        return page.toString();
    }

    private static Wings wing(double aspect, int count) {
        Hull hull = new Hull(List.of(new PartSpec(
                "wing",
                "Wing",
                new Primitive.Box(1, aspect, 0.01),
                Transform.IDENTITY,
                false,
                Optional.empty(),
                0,
                Voxel.THIN_PLATE,
                0)));
        return new Workshop()
                .cover(
                        hull,
                        Templates.layout("", Templates.evenGroup(count)),
                        VoxdragFactory.eINSTANCE.createAerodynamics(),
                        Progress.NONE)
                .body()
                .wings();
    }
}
