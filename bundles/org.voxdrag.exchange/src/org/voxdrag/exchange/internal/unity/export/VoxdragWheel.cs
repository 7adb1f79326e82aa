// One wheel as the controller sees it: where it is, what it does, and what it is told to do.
using System;
using UnityEngine;

namespace Voxdrag
{
    [Serializable]
    public class VoxdragWheel
    {
        public WheelCollider collider;

        [Tooltip("Its place among the axles.")]
        public int axle;

        [Tooltip("From the vehicle's origin, in m. It decides which wheels are in front, and their Ackermann angles.")]
        public Vector3 position;

        // In m.
        [NonSerialized] public float radius;

        // In rad/s, and above zero where it rolls forward.
        [NonSerialized] public float spin;

        // Whether it was off the ground in the last step.
        [NonSerialized] public bool flying;

        // The orders for a step, in N m and in degrees to the right. ABS and traction control may ease the first two.
        [NonSerialized] public float driveTorque;
        [NonSerialized] public float brakeTorque;
        [NonSerialized] public float parkingTorque;
        [NonSerialized] public float steerAngle;
    }
}
