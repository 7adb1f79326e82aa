// Turns the driver's inputs into each wheel's torques and steering, by the rules of Voxdrag's own controller.
// It calls nothing in Unity, and a step allocates nothing.
using System;
using System.Linq;

namespace Voxdrag
{
    public class VoxdragDriveControl
    {
        const double Kmh = 3.6;
        const double Degree = Math.PI / 180;

        // The motor brakes by at most this share of the weight, so that its axle does not lock first.
        const double MostRegeneration = 0.2;

        // Below this speed, in m/s, the vehicle counts as standing.
        const double Standing = 0.005;

        // The drive fades out over this much speed below a limit, in m/s.
        const double Fade = 0.1;

        // In the air, the drive stops once the rims are faster than so many times the vehicle's speed, plus so much in m/s.
        const double FreeSpin = 1.5;
        const double FreeStart = 10;

        // The classic controller reads its inputs this often, in s.
        const double ClassicPeriod = 0.02;

        readonly VoxdragVehicle.Powertrain powertrain;
        readonly VoxdragVehicle.Controller settings;
        readonly VoxdragVehicle.Axle[] axles;
        readonly VoxdragWheel[] wheels;
        readonly VoxdragWheel frontLeft;
        readonly VoxdragDrivetrain drivetrain;

        // Each wheel's share of the whole drive, and of the whole braking.
        readonly double[] driveShares;
        readonly double[] brakeShares;

        readonly double wholeBrakeTorque;
        readonly double drivenRadius;
        readonly double mostRegeneration;
        readonly double curvaturePerSteer;

        double drive;
        double brake;
        double steer;
        bool parked;
        double untilClassicRun;

        // There must be a wheel, and each must have its radius. The weight is in N.
        public VoxdragDriveControl(VoxdragVehicle.Powertrain powertrain, VoxdragVehicle.Controller settings,
            VoxdragVehicle.Axle[] axles, VoxdragWheel[] wheels, float weight)
        {
            this.powertrain = powertrain;
            this.settings = settings;
            this.axles = axles;
            this.wheels = wheels;
            frontLeft = wheels.OrderByDescending(wheel => wheel.position.z).ThenBy(wheel => wheel.position.x).First();
            float front = frontLeft.position.z;
            float rear = wheels.Min(wheel => wheel.position.z);
            curvaturePerSteer = front > rear ? (SteerFactorAt(front) - SteerFactorAt(rear)) / (front - rear) : 0;

            Func<VoxdragWheel, bool> driven = wheel => axles[wheel.axle].driven;
            Func<VoxdragWheel, bool> braked = wheel => axles[wheel.axle].braked;
            driveShares = Shares(driven, powertrain.driveBalance, (front + rear) / 2);
            brakeShares = Shares(braked, powertrain.brakeBalance, (front + rear) / 2);
            wholeBrakeTorque = powertrain.brakeTorque * wheels.Count(braked);
            drivetrain = VoxdragDrivetrain.Of(powertrain, powertrain.driveTorque * wheels.Count(driven));

            double leverage = wheels.Select((wheel, i) => driveShares[i] / wheel.radius).Sum();
            drivenRadius = leverage > 0 ? 1 / leverage : 1;
            mostRegeneration = settings.classic ? 0 : MostRegeneration * weight * drivenRadius;
        }

        // From 1. An electric motor has one.
        public int Gear
        {
            get { return drivetrain.Gear; }
        }

        // The driven wheels' mean, in rad/s.
        double DrivenSpin
        {
            get
            {
                double sum = 0;
                for (int i = 0; i < wheels.Length; i++)
                {
                    sum += driveShares[i] * Math.Abs(wheels[i].spin);
                }
                return sum;
            }
        }

        bool DriveIsInAir
        {
            get
            {
                for (int i = 0; i < wheels.Length; i++)
                {
                    if (driveShares[i] > 0 && !wheels[i].flying)
                    {
                        return false;
                    }
                }
                return true;
            }
        }

        double SteerFactorAt(float z)
        {
            return wheels.Where(wheel => wheel.position.z == z).Average(wheel => axles[wheel.axle].steerFactor);
        }

        double[] Shares(Func<VoxdragWheel, bool> takesPart, double frontShare, float middle)
        {
            int ahead = wheels.Count(wheel => takesPart(wheel) && wheel.position.z > middle);
            int behind = wheels.Count(takesPart) - ahead;
            double front = behind == 0 ? 1 : ahead == 0 ? 0 : frontShare;
            return wheels
                .Select(wheel => !takesPart(wheel) ? 0 : wheel.position.z > middle ? front / ahead : (1 - front) / behind)
                .ToArray();
        }

        // Takes the inputs for the next step. The throttle and the steering run from -1 to 1, forward and to the right,
        // and the brake from 0 to 1. A throttle that opposes the motion brakes. The speed is in m/s.
        public void SetInputs(float throttle, float steering, float brakePedal, bool parkingBrake, float forwardSpeed)
        {
            if (!settings.classic)
            {
                bool braking = throttle * forwardSpeed < 0 && Math.Abs(forwardSpeed) > Standing;
                double room = throttle > 0 ? settings.maxSpeed / Kmh - forwardSpeed : settings.maxBackwardSpeed / Kmh + forwardSpeed;
                drive = braking ? 0 : throttle * Clamp01(room / Fade);
                brake = braking ? Math.Abs(throttle) : 0;
                steer = steering * SteerLimit(forwardSpeed * Kmh);
                parked = parkingBrake;
            }
            else if (untilClassicRun < 1e-6)
            {
                // A locked wheel reads 0 km/h and so gets reverse torque, just as in the classic scripts.
                untilClassicRun = Math.Min(0, untilClassicRun) + ClassicPeriod;
                double speed = Math.Round(frontLeft.spin * frontLeft.radius * Kmh);
                bool braking = throttle * speed < 0;
                bool allowed = speed < settings.maxSpeed && speed > -settings.maxBackwardSpeed;
                drive = !braking && allowed ? throttle : 0;
                brake = braking ? 1 : 0;
                steer = steering * SteerLimit(speed);
            }
            brake = Math.Max(brake, brakePedal);
        }

        // The angle at full input, in rad.
        double SteerLimit(double kmh)
        {
            double share = settings.maxSpeed > 0 ? Clamp01(kmh / settings.maxSpeed) : 0;
            return (settings.maxSteerAngle + (settings.maxSpeedSteerAngle - settings.maxSteerAngle) * share) * Degree;
        }

        // Gives each wheel its orders for one step, from its spin and the speed over the ground in m/s.
        public void Step(float groundSpeed, float dt)
        {
            untilClassicRun -= dt;
            double spin = DrivenSpin;
            double torque = Math.Sign(drive) * drivetrain.Deliver(Math.Abs(drive), groundSpeed / drivenRadius, spin, dt);
            if (spin * drivenRadius > FreeSpin * groundSpeed + FreeStart && DriveIsInAir)
            {
                torque = 0;
            }
            double braking = brake * wholeBrakeTorque;
            double regenerating = Math.Min(mostRegeneration, drivetrain.Regenerate(braking, spin));

            // Where the motor brakes a wheel by more than its share, the others ease off, so that the sum stays the same.
            double extra = 0;
            double spare = 0;
            for (int i = 0; i < wheels.Length; i++)
            {
                double over = regenerating * driveShares[i] - braking * brakeShares[i];
                extra += Math.Max(0, over);
                spare += Math.Max(0, -over);
            }
            double kept = spare > 0 ? 1 - extra / spare : 0;

            for (int i = 0; i < wheels.Length; i++)
            {
                VoxdragWheel wheel = wheels[i];
                double motor = regenerating * driveShares[i];
                wheel.driveTorque = (float)(torque * driveShares[i]);
                wheel.brakeTorque = (float)(motor + kept * Math.Max(0, braking * brakeShares[i] - motor));
                wheel.parkingTorque = parked && axles[wheel.axle].parking ? powertrain.parkingTorque : 0;
                wheel.steerAngle = (float)(AngleOf(wheel) / Degree);
            }
        }

        // The steering angle is that of a wheel on the centre line. With full Ackermann, the others point at its centre of turn.
        double AngleOf(VoxdragWheel wheel)
        {
            double middle = steer * axles[wheel.axle].steerFactor;
            if (middle == 0 || settings.classic)
            {
                return middle;
            }
            double aimed = Math.Atan2(Math.Tan(middle), 1 - wheel.position.x * curvaturePerSteer * Math.Tan(steer));
            return middle + settings.ackermann * (aimed - middle);
        }

        internal static double Clamp01(double value)
        {
            return Math.Max(0, Math.Min(1, value));
        }
    }
}
