package org.voxdrag.geometry.internal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.voxdrag.base.InputException;
import org.voxdrag.geometry.Vec3;

/** Reads a text file as lines of words, whatever its line ends and with or without a byte-order mark. */
final class TextLines {
    private static final int MAX_LINE = 1 << 20;

    private final Reader reader;
    private final char[] buffer = new char[1 << 15];
    private final StringBuilder line = new StringBuilder();
    private int filled;
    private int next;
    private boolean afterReturn;
    private int number;
    private int position;

    TextLines(BufferedInputStream in) throws IOException {
        reader = new InputStreamReader(in, charset(MeshStream.peek(in, 4)));
    }

    static Charset charset(byte[] start) {
        if (start.length >= 4 && (start[0] == (byte) 0xFF || start[0] != 0 && start[1] == 0 && start[3] == 0)) {
            return StandardCharsets.UTF_16LE;
        }
        if (start.length >= 4 && (start[0] == (byte) 0xFE || start[1] != 0 && start[0] == 0 && start[2] == 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return StandardCharsets.UTF_8;
    }

    /** Moves to the next line; false at the end of the file. */
    boolean advance() throws IOException {
        line.setLength(0);
        position = 0;
        return append();
    }

    /** Joins the following lines to this one while it ends in a backslash. */
    void joinContinued() throws IOException {
        while (!line.isEmpty() && line.charAt(line.length() - 1) == '\\') {
            line.setCharAt(line.length() - 1, ' ');
            append();
        }
    }

    private boolean append() throws IOException {
        number++;
        while (true) {
            if (next == filled) {
                next = 0;
                filled = Math.max(0, reader.read(buffer));
                if (line.length() > MAX_LINE) {
                    throw fault("the line is longer than the limit of a million characters");
                }
                if (filled == 0) {
                    return !line.isEmpty();
                }
            }
            if (afterReturn && buffer[next] == '\n') {
                next++;
            }
            afterReturn = false;
            int start = next;
            while (next < filled && buffer[next] != '\n' && buffer[next] != '\r') {
                next++;
            }
            line.append(buffer, start, next - start);
            if (next < filled) {
                afterReturn = buffer[next++] == '\r';
                return true;
            }
        }
    }

    /** The line's next word; empty at its end. */
    String word() {
        while (position < line.length() && isSpace(line.charAt(position))) {
            position++;
        }
        int start = position;
        while (position < line.length() && !isSpace(line.charAt(position))) {
            position++;
        }
        return line.substring(start, position);
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00A0' || c == '\uFEFF';
    }

    String rest() {
        String rest = line.substring(position).strip();
        position = line.length();
        return rest;
    }

    /** The next number, on this line or a later one. */
    double number() throws IOException {
        String word = word();
        while (word.isEmpty()) {
            if (!advance()) {
                throw new InputException("the file is cut short");
            }
            word = word();
        }
        try {
            return Double.parseDouble(word.replace(',', '.'));
        } catch (NumberFormatException e) {
            throw fault(quote(word) + " is not a number");
        }
    }

    Vec3 point() {
        return new Vec3(coordinate(), coordinate(), coordinate());
    }

    private double coordinate() {
        String word = word();
        if (word.isEmpty()) {
            throw fault("a vertex needs three coordinates");
        }
        try {
            // Exporters in some locales write a decimal comma. Words are split at blanks, so it can mean nothing else.
            float value = Float.parseFloat(word.replace(',', '.'));
            if (Float.isFinite(value)) {
                return value;
            }
            throw fault(quote(word) + " is not a finite number");
        } catch (NumberFormatException e) {
            throw fault(quote(word) + " is not a number");
        }
    }

    static String quote(String word) {
        return "'" + (word.length() > 40 ? word.substring(0, 40) + "..." : word) + "'";
    }

    InputException fault(String cause) {
        return new InputException("line " + number + ": " + cause);
    }
}
