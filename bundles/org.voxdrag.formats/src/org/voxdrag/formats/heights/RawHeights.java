package org.voxdrag.formats.heights;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.text.Numbers;
import org.voxdrag.geometry.HeightMap;

/**
 * Reads a square of unsigned numbers with no header, as Unity's terrain writes it. The file's length tells 8 bits from 16, as no square
 * number is twice another, and the byte order is the one that gives the smoother ground.
 */
final class RawHeights {
    private RawHeights() {}

    static HeightMap read(Path file, List<Finding> findings) throws IOException {
        long length = Files.size(file);
        int depth = isSquare(length) ? 1 : 2;
        if (length % depth != 0 || !isSquare(length / depth)) {
            throw new InputException("its " + Numbers.count(length)
                    + " bytes are not a square of 8-bit or 16-bit heights; save a map of another shape as a PNG image");
        }
        int side = (int) Math.sqrt((double) length / depth);
        HeightMapFile.requireSize(side, side);
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        float[] little = values(bytes.order(ByteOrder.LITTLE_ENDIAN), side, depth);
        float[] big = values(bytes.order(ByteOrder.BIG_ENDIAN), side, depth);
        boolean mac = unevenness(big) < unevenness(little);
        findings.add(HeightMapFile.finding(
                Finding.Kind.ASSUMED,
                "it was read as " + side + " by " + side + " heights of "
                        + (depth == 1 ? "8 bits" : "16 bits in the byte order of " + (mac ? "the Mac" : "Windows"))
                        + ", with the first row at the smallest y"));
        return HeightMapFile.unsized(side, mac ? big : little, (1 << 8 * depth) - 1);
    }

    private static boolean isSquare(long number) {
        long root = Math.round(Math.sqrt(number));
        return root * root == number;
    }

    private static float[] values(ByteBuffer bytes, int side, int depth) {
        float[] values = new float[side * side];
        for (int i = 0; i < values.length; i++) {
            values[(side - 1 - i / side) * side + i % side] = depth == 1 ? bytes.get(i) & 0xFF : bytes.getChar(2 * i);
        }
        return values;
    }

    /** Against the range of the values, so that heights which leave their low bytes empty are not taken for tiny ones. */
    private static double unevenness(float[] values) {
        double steps = 0;
        float highest = 0;
        for (int i = 1; i < values.length; i++) {
            steps += Math.abs(values[i] - values[i - 1]);
            highest = Math.max(highest, values[i]);
        }
        return highest == 0 ? 0 : steps / highest;
    }
}
