package org.voxdrag.study.internal;

/** Where a pair of wheels stands, in metres. */
public record AxlePlace(double x, double track, double radius) {}
