package org.voxdrag.exchange.internal;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.voxdrag.base.InputException;

/** Text as editors and spreadsheets save it: UTF-8, UTF-16 or, failing those, Windows' Western encoding. */
public final class TextFile {
    private static final int MAX_BYTES = 512 << 20;

    private TextFile() {}

    public static String read(Path file) throws IOException {
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = Files.size(file) > MAX_BYTES ? new byte[0] : in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw new InputException("it is larger than the limit of 512 MiB");
            }
        }
        String text = new String(bytes, charset(bytes));
        if (text.contains("\uFFFD") && charset(bytes).equals(StandardCharsets.UTF_8)) {
            text = new String(bytes, Charset.forName("windows-1252")).replaceFirst("^ï»¿", "");
        }
        // Old programs end a file with Ctrl+Z.
        return text.replace("\uFEFF", "").replace("\u001A", "");
    }

    private static Charset charset(byte[] bytes) {
        if (bytes.length < 4) {
            return StandardCharsets.UTF_8;
        }
        if ((bytes[0] & 0xFE) == 0xFE || bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0) {
            return StandardCharsets.UTF_16;
        }
        return bytes[1] == 0 && bytes[3] == 0 && bytes[0] != 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
    }
}
