package org.voxdrag.core.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.voxdrag.core.tests.Fixtures.assertRefused;

import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.voxdrag.dynamics.scenario.ScenarioKind;
import org.voxdrag.model.Scenario;
import org.voxdrag.model.data.DriveTables;
import org.voxdrag.model.data.PackedMesh;
import org.voxdrag.study.Templates;

/** A small case of each kind of fault that fuzzing or varied files have shown. */
class FuzzFindsTest {
    @Test
    void aPackedMeshThatNamesNoVertex() {
        assertRefused(
                () -> PackedMesh.parse(FuzzTarget.packed(
                        ByteBuffer.allocate(20).putInt(0).putInt(1).array())),
                "names a vertex");
    }

    @Test
    void unitsInARowUnderTheTitles() {
        Scenario scenario = Templates.scenario(ScenarioKind.CYCLE);
        scenario.setTable("time;speed;grade\n[min];km/h;-\n0;0;0\n1;36;0\n");
        assertEquals(5, DriveTables.of(scenario).between(1, 30), 1e-12);
    }
}
