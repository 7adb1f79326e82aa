package org.voxdrag.dynamics;

/** Where the energy from the battery or the fuel goes. The last three are stores, which give it back when they fall. */
public enum EnergyCause {
    AIR("air_j", "Air"),
    ROLLING("rolling_j", "Rolling resistance"),
    WHEEL_DAMPING("wheel_damping_j", "Wheel damping"),
    TYRE_SLIP("tyre_slip_j", "Tyre slip"),
    BRAKES("brakes_j", "Brakes"),
    DAMPERS("dampers_j", "Dampers"),
    BODY("body_j", "Body on the road"),
    POWERTRAIN("powertrain_j", "Powertrain"),
    AUXILIARY("auxiliary_j", "Auxiliary load"),
    KINETIC("kinetic_j", "Speed gained"),
    POTENTIAL("potential_j", "Height gained"),
    SPRINGS("springs_j", "Springs");

    private final String key;
    private final String label;

    EnergyCause(String key, String label) {
        this.key = key;
        this.label = label;
    }

    /** Its name in JSON, which never changes. */
    public String key() {
        return key;
    }

    public String label() {
        return label;
    }
}
