package org.voxdrag.geometry.io;

import org.voxdrag.geometry.Mesh;

/** One named piece of a mesh file. */
public record NamedMesh(String name, Mesh mesh) {}
