package org.voxdrag.dynamics;

/** What a tyre gives at one load and slip, for each unit of load. It is written over at each evaluation. */
public final class Traction {
    private double forwardSecant;
    private double sidewaysSecant;
    private double forwardLimit;
    private double sidewaysLimit;

    void set(double secantX, double secantY, double limitX, double limitY) {
        forwardSecant = secantX;
        sidewaysSecant = secantY;
        forwardLimit = limitX;
        sidewaysLimit = limitY;
    }

    /** The forward force over the slip, which has a value at zero too. */
    public double forwardSecant() {
        return forwardSecant;
    }

    /** The sideways force over the slip angle. */
    public double sidewaysSecant() {
        return sidewaysSecant;
    }

    /** The forward half axis of the friction ellipse. */
    public double forwardLimit() {
        return forwardLimit;
    }

    public double sidewaysLimit() {
        return sidewaysLimit;
    }
}
