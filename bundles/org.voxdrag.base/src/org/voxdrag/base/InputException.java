package org.voxdrag.base;

import java.io.EOFException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** A fault in what the user gave us. Its message is complete: it names the file, the place and the cause. */
public final class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 60;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    /** Puts a failed read or write in plain words. */
    public static InputException of(Path file, String action, IOException cause) {
        return new InputException(file + ": cannot " + action + ": " + reason(cause), cause);
    }

    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission denied, or another program has it open";
        }
        if (cause instanceof EOFException) {
            return "the file is cut short";
        }
        String text = cause instanceof FileSystemException system ? system.getReason() : cause.getMessage();
        return text == null ? "the system gave no reason" : text;
    }

    /** A piece of a file for a message: in quotes, cut short, and without characters that would steer a terminal. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", " ") + "'";
    }

    /** The same fault, with the wider place that it lies in put first. */
    public InputException in(String place) {
        return new InputException(place + ": " + getMessage(), this);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
