// The electric motor and the geared engine. Torques are in N m at all driven wheels together, and spins are the
// driven wheels' mean in rad/s, 0 or more.
using System;
using System.Linq;

namespace Voxdrag
{
    abstract class VoxdragDrivetrain
    {
        public static VoxdragDrivetrain Of(VoxdragVehicle.Powertrain powertrain, double mostTorque)
        {
            if (powertrain.geared)
            {
                return new GearedEngine(powertrain, mostTorque);
            }
            return new ElectricMotor(powertrain, mostTorque);
        }

        // From 1.
        public abstract int Gear { get; }

        // The torque for one step, with the pedal as a share of what is available.
        // The rolling spin is what the spin would be without slip, and chooses the gear.
        public abstract double Deliver(double pedal, double rollingSpin, double spin, double dt);

        // How much of a braking torque it takes over.
        public abstract double Regenerate(double braking, double spin);

        // On straight lines between a curve's points, and level beyond them.
        static double CurveAt(double[] speeds, float[] torques, double speed)
        {
            int next = 1;
            while (next < speeds.Length - 1 && speeds[next] < speed)
            {
                next++;
            }
            double share = VoxdragDriveControl.Clamp01((speed - speeds[next - 1]) / (speeds[next] - speeds[next - 1]));
            return torques[next - 1] + share * (torques[next] - torques[next - 1]);
        }

        // It is limited by torque, power, its curve and its speed, both when it drives and when it brakes.
        sealed class ElectricMotor : VoxdragDrivetrain
        {
            // The torque fades out over this share of the top speed, around it.
            const double Fade = 0.005;

            // Wheels that slip or are in the air may pass the top speed by this factor.
            const double Overspeed = 1.05;

            readonly VoxdragVehicle.Powertrain motor;
            readonly double leverage;
            readonly double mostTorque;
            readonly double[] speeds;
            readonly double topSpin;

            public ElectricMotor(VoxdragVehicle.Powertrain motor, double mostTorque)
            {
                if (motor.motorRpm.Length == 1 || motor.motorRpm.Length != motor.motorCurve.Length)
                {
                    throw new ArgumentException("A motor's curve needs two or more speeds with a torque for each, or none.");
                }
                this.motor = motor;
                leverage = motor.motorRatio * motor.motorCount;
                this.mostTorque = Math.Min(mostTorque, Limit(motor.motorTorque) * leverage);
                speeds = motor.motorRpm.Select(rpm => rpm * Math.PI / 30).ToArray();
                topSpin = Math.Min(Limit(motor.motorSpeed), Limit(speeds.LastOrDefault())) / motor.motorRatio;
            }

            public override int Gear
            {
                get { return 1; }
            }

            public override double Deliver(double pedal, double rollingSpin, double spin, double dt)
            {
                double fade = VoxdragDriveControl.Clamp01(0.5 - (rollingSpin / topSpin - 1) / Fade);
                return spin > Overspeed * topSpin ? 0 : pedal * FullLoad(spin) * fade;
            }

            public override double Regenerate(double braking, double spin)
            {
                return Math.Min(motor.regeneration * braking, Math.Min(FullLoad(spin), Limit(motor.regenerationLimit) / spin));
            }

            static double Limit(double value)
            {
                return value > 0 ? value : double.PositiveInfinity;
            }

            double FullLoad(double spin)
            {
                double most = Math.Min(mostTorque, Limit(motor.power) / spin);
                return speeds.Length == 0 ? most : Math.Min(most, CurveAt(speeds, motor.motorCurve, spin * motor.motorRatio) * leverage);
            }
        }

        // Its gearbox takes the highest gear that gives the wanted torque. With no pedal it idles with the clutch open.
        sealed class GearedEngine : VoxdragDrivetrain
        {
            // No gear is taken that would bring the engine under this many times its idle.
            const double Lugging = 1.3;

            // It keeps a gear that gives this share of the wanted torque, and changes down only to under this share of the limiter.
            const double Margin = 0.96;

            // The time after a shift in which only the limiter calls for the next one up, in s.
            const double Dwell = 1.5;

            // The torque fades out over this share of the limiter's speed, above it.
            const double Fade = 0.01;

            // Its inertia follows the vehicle's acceleration over this time, in s, or over so many steps.
            const double Lag = 0.05;
            const double LagSteps = 5;

            readonly VoxdragVehicle.Powertrain engine;
            readonly double mostTorque;
            readonly double[] ratios;
            readonly double[] speeds;
            readonly double idle;
            readonly double limiter;

            int gear;
            double sinceShift = double.PositiveInfinity;
            double untilConnected;
            double lastSpin = double.NaN;
            double spinRate;

            public GearedEngine(VoxdragVehicle.Powertrain engine, double mostTorque)
            {
                if (engine.gears.Length == 0 || engine.engineRpm.Length < 2 || engine.engineRpm.Length != engine.engineTorque.Length)
                {
                    throw new ArgumentException("An engine needs a gear, and two or more speeds with a torque for each.");
                }
                this.engine = engine;
                this.mostTorque = mostTorque;
                ratios = engine.gears.Select(ratio => (double)ratio * engine.finalDrive).ToArray();
                speeds = engine.engineRpm.Select(rpm => rpm * Math.PI / 30).ToArray();
                idle = speeds.First();
                limiter = speeds.Last();
            }

            public override int Gear
            {
                get { return gear + 1; }
            }

            public override double Deliver(double pedal, double rollingSpin, double spin, double dt)
            {
                double wanted = pedal * Available(rollingSpin);
                int best = ratios.Length - 1;
                while (best > 0 && (TorqueIn(best, rollingSpin) < wanted || Lugs(best, rollingSpin)))
                {
                    best--;
                }

                // A wheel that slips brings the engine to its limiter before the road speed calls for the next gear.
                bool atLimiter = spin * ratios[gear] >= limiter && spin < 1.5 * rollingSpin && gear < ratios.Length - 1;
                bool stalls = rollingSpin * ratios[gear] < idle;
                bool fallsShort = TorqueIn(gear, rollingSpin) < Margin * wanted
                    && Math.Max(spin, rollingSpin) * ratios[best] < Margin * limiter;
                if (atLimiter && TorqueIn(gear, spin) <= TorqueIn(gear + 1, spin))
                {
                    Shift(gear + 1, pedal > 0);
                }
                else if (best > gear && sinceShift > Dwell)
                {
                    Shift(best, pedal > 0);
                }
                else if (best < gear && (stalls || fallsShort && sinceShift > Dwell))
                {
                    Shift(best, false);
                }

                double connected = Math.Max(0, 1 - untilConnected / dt);
                untilConnected = Math.Max(0, untilConnected - dt);
                sinceShift += dt;

                double rate = double.IsNaN(lastSpin) ? 0 : (rollingSpin - lastSpin) / dt;
                spinRate += (rate - spinRate) * dt / Math.Max(Lag, LagSteps * dt);
                lastSpin = rollingSpin;
                double spinningUp = spin * ratios[gear] > idle ? engine.engineInertia * ratios[gear] * spinRate : 0;
                double most = TorqueIn(gear, spin) - spinningUp * ratios[gear] * engine.gearEfficiency;
                return connected * Math.Max(0, Math.Min(wanted, most));
            }

            public override double Regenerate(double braking, double spin)
            {
                return 0;
            }

            void Shift(int to, bool underPower)
            {
                // A vehicle that starts at speed starts in the right gear.
                bool startsAtSpeed = double.IsInfinity(sinceShift) && to != 1;
                untilConnected = underPower && !startsAtSpeed ? engine.shiftTime : 0;
                gear = to;
                sinceShift = 0;
            }

            bool Lugs(int inGear, double spin)
            {
                return spin * ratios[inGear] < Math.Min(Lugging * idle, limiter * ratios[inGear] / ratios[inGear - 1]);
            }

            // In the best gear.
            double Available(double spin)
            {
                double best = 0;
                for (int i = 0; i < ratios.Length; i++)
                {
                    best = Math.Max(best, TorqueIn(i, spin));
                }
                return best;
            }

            double TorqueIn(int inGear, double spin)
            {
                double speed = spin * ratios[inGear];
                double cut = VoxdragDriveControl.Clamp01(1 - (speed / limiter - 1) / Fade);
                return Math.Min(mostTorque, CurveAt(speeds, engine.engineTorque, speed) * cut * ratios[inGear] * engine.gearEfficiency);
            }
        }
    }
}
