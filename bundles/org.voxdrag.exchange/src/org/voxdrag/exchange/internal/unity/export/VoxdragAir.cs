// The air forces of a Voxdrag vehicle, from plain arrays. Everything is in SI units and Unity's axes.
using System;
using UnityEngine;

namespace Voxdrag
{
    [Serializable]
    public class VoxdragAir
    {
        [Tooltip("The law of the classic scripts, which grows with the fourth power of speed and ignores the density.")]
        public bool classic;

        [Tooltip("Under the classic law, the most force on one voxel, in N.")]
        public float cap = 1e30f;

        // Three numbers for each voxel.
        public float[] positions = new float[0];
        public float[] normals = new float[0];

        // One for each voxel: its area times its coefficient, scaled to the drag source.
        public float[] dragAreas = new float[0];
        public float[] pressureAreas = new float[0];

        // The lifting voxels, as a few panels for each wing.
        public WingPanel[] wings = new WingPanel[0];

        // The forces that no voxel carries: typed-in parts, lift and side force.
        public Areas[] areas = new Areas[0];
        public SideForce[] sideForces = new SideForce[0];
        public YawTable[] yawTables = new YawTable[0];

        // A piece of a wing, which lifts from both sides until it stalls, and is then a flat plate.
        [Serializable]
        public class WingPanel
        {
            const float SpanEfficiency = 0.94f;

            public Vector3 point;
            public Vector3 normal;
            public float area;

            [Tooltip("Of its section, for each radian; 6.28 for a thin plate.")]
            public float liftSlope;

            [Tooltip("Of the whole wing that it belongs to.")]
            public float aspectRatio;

            [Tooltip("Of that wing, in m. The lift acts a quarter of it upstream of the point.")]
            public float chord;

            // Its coefficients once it is stalled.
            public float drag;
            public float pressure;

            float Aspect { get { return Mathf.Max(1e-3f, aspectRatio); } }

            // What Helmbold's formula leaves of a section's slope on this wing.
            public float OnWing(float sectionSlope)
            {
                float downwash = sectionSlope / (Mathf.PI * Aspect);
                return sectionSlope / (Mathf.Sqrt(1 + downwash * downwash) + downwash);
            }

            Vector3 Spanwise
            {
                get { return Vector3.Cross(normal, Mathf.Abs(normal.z) < 0.99f ? Vector3.forward : Vector3.up).normalized; }
            }

            // The share of the flow that has separated, for its velocity through the air.
            float Stalled(Vector3 u)
            {
                float stall = Mathf.Min(0.45f, 1 / OnWing(2 * Mathf.PI));
                float past = Mathf.Clamp(Mathf.Abs(Vector3.Dot(normal, u.normalized)) / stall - 1, 0, 1);
                return past * past * (3 - 2 * past);
            }

            // Where its force acts, for the velocity of its point.
            public Vector3 Upstream(Vector3 u)
            {
                Vector3 span = Spanwise;
                Vector3 along = Vector3.Cross(span, normal);
                Vector3 way = along * Vector3.Dot(along, u.normalized)
                    + span * (Vector3.Dot(span, u.normalized) * Mathf.Min(1, aspectRatio));
                return point + way * (chord / 4 * (1 - Stalled(u) / 2));
            }

            // The torque with which a plate resists a turn about its span, over half the density.
            public Vector3 Damping(Vector3 u, Vector3 spin)
            {
                Vector3 span = Spanwise;
                float turn = Vector3.Dot(span, spin);
                float speed = Stalled(u) * Mathf.Abs(Vector3.Dot(normal, u)) + 3 * chord / 16 * Mathf.Abs(turn);
                return span * (-area * (drag + pressure) * chord * chord / 6 * speed * turn);
            }

            // Over half the density, for its velocity through the air.
            public Vector3 Force(Vector3 u)
            {
                float speed = u.magnitude;
                if (speed == 0)
                {
                    return Vector3.zero;
                }
                float s = Vector3.Dot(normal, u);
                float sine = s / speed;
                float stalled = Stalled(u);
                float slope = (1 - stalled) * OnWing(liftSlope);
                Vector3 lift = (normal * speed - u * sine) * (slope * s);
                Vector3 induced = u * (slope * slope / (Mathf.PI * SpanEfficiency * Aspect) * s * sine);
                Vector3 plate = (u * drag + normal * (pressure * s)) * (stalled * Mathf.Abs(s));
                return (lift + induced + plate) * -area;
            }
        }

        [Serializable]
        public class Areas
        {
            public Vector3 point;
            public float dragArea;
            public float liftArea;
        }

        [Serializable]
        public class SideForce
        {
            public Vector3 point;
            public float slope;
        }

        // Force and torque over the dynamic pressure, three numbers each, at rising angles of the motion to the right.
        [Serializable]
        public class YawTable
        {
            public Vector3 point;
            public float[] angles;
            public float[] forces;
            public float[] torques;
        }

        // The force, and the torque about the origin, for the origin's velocity through the air and the spin.
        // All four are in the vehicle's own axes. It allocates nothing.
        public void Evaluate(Vector3 velocity, Vector3 spin, float density, out Vector3 force, out Vector3 torque)
        {
            force = Vector3.zero;
            torque = Vector3.zero;
            float half = density / 2;
            for (int i = 0; i < dragAreas.Length; i++)
            {
                Vector3 point = At(positions, i);
                Vector3 normal = At(normals, i);
                Vector3 u = velocity + Vector3.Cross(spin, point);
                float s = Vector3.Dot(normal, u);
                if (s > 0)
                {
                    // Classic: -A s |u|^2 u. Physical: -1/2 rho A s (cd u + cp s n).
                    Vector3 f = classic
                        ? u * -Mathf.Min(cap / u.magnitude, dragAreas[i] * s * u.sqrMagnitude)
                        : (u * dragAreas[i] + normal * (pressureAreas[i] * s)) * (-half * s);
                    Add(point, f, ref force, ref torque);
                }
            }
            foreach (WingPanel panel in wings)
            {
                Vector3 point = panel.Upstream(velocity + Vector3.Cross(spin, panel.point));
                Vector3 u = velocity + Vector3.Cross(spin, point);
                Add(point, panel.Force(u) * half, ref force, ref torque);
                torque += panel.Damping(u, spin) * half;
            }
            foreach (Areas part in areas)
            {
                Vector3 u = velocity + Vector3.Cross(spin, part.point);
                Vector3 upward = Vector3.up * u.sqrMagnitude - u * u.y;
                Add(part.point, (upward * part.liftArea - u * (part.dragArea * u.magnitude)) * half, ref force, ref torque);
            }
            foreach (SideForce side in sideForces)
            {
                Vector3 u = velocity + Vector3.Cross(spin, side.point);
                float speed = u.magnitude;
                if (speed > 0)
                {
                    float stall = Mathf.Pow(u.z / speed, 4);
                    Vector3 f = new Vector3(-u.z, 0, u.x) * (half * side.slope * u.z * u.x * stall / speed);
                    Add(side.point, f, ref force, ref torque);
                }
            }
            foreach (YawTable table in yawTables)
            {
                Vector3 u = velocity + Vector3.Cross(spin, table.point);
                float angle = Mathf.Atan2(u.x, u.z);
                float pressure = half * (u.x * u.x + u.z * u.z);
                for (int row = 1; row < table.angles.Length; row++)
                {
                    if (angle >= table.angles[row - 1] && angle < table.angles[row])
                    {
                        float share = (angle - table.angles[row - 1]) / (table.angles[row] - table.angles[row - 1]);
                        force += (At(table.forces, row - 1) * (1 - share) + At(table.forces, row) * share) * pressure;
                        torque += (At(table.torques, row - 1) * (1 - share) + At(table.torques, row) * share) * pressure;
                    }
                }
            }
        }

        public static Vector3 At(float[] values, int index)
        {
            return new Vector3(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
        }

        static void Add(Vector3 point, Vector3 f, ref Vector3 force, ref Vector3 torque)
        {
            force += f;
            torque += Vector3.Cross(point, f);
        }
    }
}
