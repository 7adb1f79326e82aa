package org.voxdrag.core.tests;

import java.util.Arrays;
import java.util.stream.Stream;

/** Writes small Unity files. An object's transform has the id after its own, and its components follow. */
final class UnityText {
    private final StringBuilder text = new StringBuilder("%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n");
    private long owner;
    private long next;

    /** @param pose the transform's fields that are not the usual ones, a line each */
    UnityText object(long id, String name, long parent, String... pose) {
        owner = id;
        next = id + 1;
        raw(
                "1 &" + id,
                "GameObject",
                "m_Component:",
                (id % 20 == 0 ? "- component" : "- 4") + ": {fileID: " + next + "}",
                "m_Name: " + name,
                "m_IsActive: 1");
        return with(
                4,
                Stream.concat(
                                Arrays.stream(pose),
                                Stream.of("m_Father: {fileID: " + (parent == 0 ? 0 : parent + 1) + "}"))
                        .toArray(String[]::new));
    }

    /** A component of the last object. */
    UnityText with(int kind, String... fields) {
        return raw(
                kind + " &" + next++,
                "Component",
                Stream.concat(Stream.of("m_GameObject: {fileID: " + owner + "}"), Arrays.stream(fields))
                        .toArray(String[]::new));
    }

    UnityText raw(String header, String type, String... fields) {
        text.append("--- !u!").append(header).append('\n').append(type).append(":\n");
        Arrays.stream(fields).forEach(field -> text.append("  ").append(field).append('\n'));
        return this;
    }

    static String at(double x, double y, double z) {
        return "m_LocalPosition: {x: " + x + ", y: " + y + ", z: " + z + "}";
    }

    /** A body of 1200 kg with a box, on a pair of wheels at each place along it. */
    UnityText car(long id, String name, double... axles) {
        long wheel = id + 100;
        for (double z : axles) {
            for (double x : new double[] {-0.8, 0.8}) {
                object(wheel += 10, "Wheel", id, at(x, -0.2, z))
                        .with(
                                146,
                                "m_Radius: .349999994",
                                "m_SuspensionDistance: .2",
                                "m_SuspensionSpring:",
                                "  spring: 40000",
                                "  damper: 3000",
                                "  targetPosition: .25",
                                "m_ForwardFriction:",
                                "  m_ExtremumValue: 1.1",
                                "  m_Stiffness: 2",
                                "m_WheelDampingRate: .0500000007");
            }
        }
        return object(id, name, 0, at(50, 2, -7), "m_LocalRotation: {x: 0, y: .707106781, z: 0, w: .707106781}")
                .with(54, "m_Mass: 1200", "m_Drag: .1")
                .with(65, "m_Size: {x: 1.6, y: 1, z: 4}", "m_Center: {x: 0, y: .1, z: .2}");
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
