package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.voxdrag.dynamics.internal.Trig;

/** The solver's own arc tangent and sine. */
class TrigTest {
    @Test
    void thePolynomialsAgreeWithJava() {
        for (double x = 1e-9; x < 1e9; x *= 1.003) {
            for (double signed : new double[] {x, -x}) {
                assertEquals(StrictMath.atan(signed), Trig.atan(signed), 1e-13);
                assertEquals(StrictMath.sin(signed), Trig.sin(signed), 1e-13);
                assertEquals(StrictMath.cos(signed), Trig.cos(signed), 1e-13);
            }
        }
    }
}
