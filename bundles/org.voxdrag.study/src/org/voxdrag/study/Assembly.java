package org.voxdrag.study;

import org.voxdrag.dynamics.VehicleSpec;

/** A vehicle that is ready to run: all that the model says of it, in immutable form. */
public record Assembly(String name, VehicleSpec spec, Coverage coverage, DragFigure drag) {}
