package org.voxdrag.base;

/** The product's own name and version. */
public final class Product {
    private Product() {}

    public static String nameAndVersion() {
        return "Voxdrag 0.1.0";
    }
}
