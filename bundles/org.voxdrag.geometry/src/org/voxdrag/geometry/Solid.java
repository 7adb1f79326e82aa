package org.voxdrag.geometry;

/** Something that can be turned into triangles. Equal solids give equal meshes, so a solid can key a cache. */
@FunctionalInterface
public interface Solid {
    Mesh mesh();
}
