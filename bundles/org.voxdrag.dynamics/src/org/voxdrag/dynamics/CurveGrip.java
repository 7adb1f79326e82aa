package org.voxdrag.dynamics;

/** Two Unity-style curves. They share one friction ellipse: both are read at the combined slip, which is 1 at the peak. */
public record CurveGrip(FrictionCurve along, FrictionCurve across) implements Grip {
    @Override
    public Grip onRoad(double grip) {
        return new CurveGrip(along.times(grip), across.times(grip));
    }

    @Override
    public double peakSlip(double load) {
        return along.extremumSlip();
    }

    @Override
    public double peakAngle(double load) {
        return across.extremumSlip();
    }

    @Override
    public void evaluate(double load, double slip, double angle, Traction result) {
        double x = slip / along.extremumSlip();
        double y = angle / across.extremumSlip();
        double combined = Math.sqrt(x * x + y * y);
        double past = Math.max(1, combined);
        result.set(
                along.secant(combined * along.extremumSlip()),
                across.secant(combined * across.extremumSlip()),
                along.grip(past * along.extremumSlip()),
                across.grip(past * across.extremumSlip()));
    }
}
