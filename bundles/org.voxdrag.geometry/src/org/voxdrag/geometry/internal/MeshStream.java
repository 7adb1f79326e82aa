package org.voxdrag.geometry.internal;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.LongConsumer;
import java.util.zip.GZIPInputStream;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.base.InputException;
import org.voxdrag.base.Progress;

/** A mesh file's bytes: unpacked where they are gzip, counted for progress, and cut off at a limit. */
public final class MeshStream extends FilterInputStream {
    private static final long MAX_BYTES = 2L << 30;
    /** Real meshes pack to a tenth of their size; only padding packs to a two-hundredth. */
    private static final long MAX_EXPANSION = 200;

    private static final int BUFFER = 1 << 16;

    private final LongConsumer listener;
    private long count;

    private MeshStream(InputStream in, LongConsumer listener) {
        super(in);
        this.listener = listener;
    }

    public static BufferedInputStream open(Path file, Progress progress) throws IOException {
        long size = Files.size(file);
        if (size > MAX_BYTES) {
            throw new InputException("it is larger than the limit of 2 GiB");
        }
        String task = "Reading " + file.getFileName();
        MeshStream raw = new MeshStream(
                Files.newInputStream(file), read -> progress.report(task, Math.min(1, read / (size + 1.0))));
        BufferedInputStream in = new BufferedInputStream(raw, BUFFER);
        try {
            byte[] start = peek(in, 2);
            if (start.length < 2 || start[0] != 0x1F || start[1] != (byte) 0x8B) {
                return in;
            }
            LongConsumer limit = read -> {
                if (read > Math.min(MAX_BYTES, (16 << 20) + MAX_EXPANSION * raw.count)) {
                    throw new InputException(
                            "it unpacks past the limit of 2 GiB, or of " + MAX_EXPANSION + " times its size");
                }
            };
            return new BufferedInputStream(new MeshStream(new GZIPInputStream(in, BUFFER), limit), BUFFER);
        } catch (IOException | RuntimeException e) {
            in.close();
            throw e;
        }
    }

    /** The next bytes, which stay in the stream. */
    static byte[] peek(BufferedInputStream in, int length) throws IOException {
        in.mark(length);
        byte[] bytes = in.readNBytes(length);
        in.reset();
        return bytes;
    }

    @Override
    public int read(byte @Nullable [] buffer, int offset, int length) throws IOException {
        int read = in.read(buffer, offset, length);
        count += Math.max(0, read);
        listener.accept(count);
        return read;
    }
}
