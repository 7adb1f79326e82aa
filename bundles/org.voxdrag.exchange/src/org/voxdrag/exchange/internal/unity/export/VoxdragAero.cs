// Applies a Voxdrag vehicle's air forces to the Rigidbody on this object or above it.
// This object's place and turn are the vehicle's origin and axes; its scale is ignored.
using UnityEngine;

namespace Voxdrag
{
    public class VoxdragAero : MonoBehaviour
    {
        [Tooltip("Of the air, in kg/m^3.")]
        public float density = 1.225f;

        [Tooltip("The air's own velocity in the world, in m/s.")]
        public Vector3 wind;

        [Tooltip("Sets the Rigidbody's centre of mass and inertia at the start, as older versions of Unity do not save them.")]
        public bool setsMass;

        [Tooltip("From the Rigidbody's origin, in m.")]
        public Vector3 centerOfMass;

        public Vector3 inertiaTensor;

        public Quaternion inertiaTensorRotation = Quaternion.identity;

        public VoxdragAir air = new VoxdragAir();

        const int MostSubSteps = 64;

        Rigidbody body;

        void Awake()
        {
            body = GetComponentInParent<Rigidbody>();
            if (body != null && setsMass)
            {
                body.centerOfMass = centerOfMass;
                body.inertiaTensor = inertiaTensor;
                body.inertiaTensorRotation = inertiaTensorRotation;
            }
        }

        void FixedUpdate()
        {
            if (body == null || body.isKinematic)
            {
                return;
            }
            Vector3 velocity = body.GetPointVelocity(body.worldCenterOfMass) - wind;
            Vector3 spin = body.angularVelocity;
            int count = SubSteps(velocity);
            float step = Time.fixedDeltaTime / count;
            for (int i = 0; i < count; i++)
            {
                Vector3 force, torque;
                Evaluate(velocity, spin, out force, out torque);
                // Lift does next to no work, so the safe share would cut it even where the step is short enough.
                bool gentle = air.wings.Length > 0 && count < MostSubSteps
                    && step * force.magnitude < 0.5f * body.mass * velocity.magnitude;
                float share = gentle ? 1 : SafeShare(force, torque, velocity, spin, step);
                body.AddForce(force * (share / count));
                body.AddTorque(torque * (share / count));
                velocity += (force * (share / body.mass) + (body.useGravity ? Physics.gravity : Vector3.zero)) * step;
                spin += Turning(torque) * (share * step);
            }
        }

        // The force, and the torque about the centre of mass, for its velocity through the air. All are in the world's axes.
        void Evaluate(Vector3 velocity, Vector3 spin, out Vector3 force, out Vector3 torque)
        {
            Vector3 arm = transform.position - body.worldCenterOfMass;
            air.Evaluate(
                transform.InverseTransformDirection(velocity + Vector3.Cross(spin, arm)),
                transform.InverseTransformDirection(spin),
                density, out force, out torque);
            force = transform.TransformDirection(force);
            torque = transform.TransformDirection(torque) + Vector3.Cross(arm, force);
        }

        // Wings stop a light body's roll in less than a step, which would then overshoot. So the air gets as many
        // sub-steps as the rate at which they damp calls for. Without wings it is one.
        int SubSteps(Vector3 velocity)
        {
            float speed = velocity.magnitude;
            float rate = 0;
            foreach (VoxdragAir.WingPanel panel in air.wings)
            {
                Vector3 point = panel.Upstream(transform.InverseTransformDirection(velocity));
                Vector3 arm = transform.position + transform.TransformDirection(point) - body.worldCenterOfMass;
                Vector3 lever = Vector3.Cross(arm, transform.TransformDirection(panel.normal));
                float slope = Mathf.Max(panel.OnWing(panel.liftSlope), 2 * (panel.drag + panel.pressure));
                rate += density / 2 * speed * panel.area * slope * (1 / body.mass + Vector3.Dot(lever, Turning(lever)));
            }
            return Mathf.CeilToInt(Mathf.Clamp(rate * Time.fixedDeltaTime, 1, MostSubSteps));
        }

        // On a light body, a whole step of drag would reverse the motion. This is the share of it that takes out
        // the most energy, where that is less than all of it.
        float SafeShare(Vector3 force, Vector3 torque, Vector3 velocity, Vector3 spin, float step)
        {
            float power = Vector3.Dot(force, velocity) + Vector3.Dot(torque, spin);
            float response = step * (force.sqrMagnitude / body.mass + Vector3.Dot(torque, Turning(torque)));
            return power < 0 && response > -power ? -power / response : 1;
        }

        // The angular acceleration that a torque gives.
        Vector3 Turning(Vector3 torque)
        {
            Quaternion axes = body.rotation * body.inertiaTensorRotation;
            Vector3 t = Quaternion.Inverse(axes) * torque;
            Vector3 inertia = body.inertiaTensor;
            return axes * new Vector3(Over(t.x, inertia.x), Over(t.y, inertia.y), Over(t.z, inertia.z));
        }

        // Unity gives a frozen axis an inertia of 0.
        static float Over(float value, float inertia)
        {
            return inertia > 0 ? value / inertia : 0;
        }

        void OnDrawGizmosSelected()
        {
            Gizmos.color = new Color(0.94f, 0.54f, 0);
            for (int i = 0; i < air.dragAreas.Length && i < 2000; i++)
            {
                Gizmos.DrawRay(
                    transform.position + transform.TransformDirection(VoxdragAir.At(air.positions, i)),
                    transform.TransformDirection(VoxdragAir.At(air.normals, i)) * 0.2f);
            }
            Gizmos.color = new Color(0.42f, 0.25f, 0.82f);
            foreach (VoxdragAir.WingPanel panel in air.wings)
            {
                Gizmos.DrawRay(
                    transform.position + transform.TransformDirection(panel.point),
                    transform.TransformDirection(panel.normal) * 0.2f);
            }
            Rigidbody owner = GetComponentInParent<Rigidbody>();
            if (owner != null && setsMass)
            {
                Gizmos.color = Color.white;
                Gizmos.DrawWireSphere(owner.transform.position + owner.transform.TransformDirection(centerOfMass), 0.1f);
            }
        }
    }
}
