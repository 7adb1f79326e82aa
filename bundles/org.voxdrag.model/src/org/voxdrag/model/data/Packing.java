package org.voxdrag.model.data;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.voxdrag.base.InputException;

/** Bytes as lines of Base64 over zlib, which XML can hold and mail does not harm. */
final class Packing {
    private static final int MAX_BYTES = 600 << 20;

    private Packing() {}

    static String pack(ByteBuffer bytes) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(bytes.array());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return "\n" + Base64.getMimeEncoder(120, new byte[] {'\n'}).encodeToString(packed.toByteArray()) + "\n";
    }

    static ByteBuffer unpack(String text) {
        try (InputStream in = new InflaterInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(text)))) {
            byte[] bytes = in.readNBytes(MAX_BYTES);
            if (in.read() >= 0) {
                throw new InputException("the packed data unpacks past the limit of 600 MiB");
            }
            return ByteBuffer.wrap(bytes);
        } catch (IOException | IllegalArgumentException e) {
            throw new InputException("the packed data is damaged", e);
        }
    }
}
