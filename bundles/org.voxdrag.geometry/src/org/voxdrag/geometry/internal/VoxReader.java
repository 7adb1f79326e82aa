package org.voxdrag.geometry.internal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.voxdrag.base.InputException;
import org.voxdrag.geometry.Transform;
import org.voxdrag.geometry.Vec3;

/** Reads a MagicaVoxel file as the exposed faces of its cells, each model where its scene puts it. A cell is one unit. */
public final class VoxReader implements MeshReader {
    /** @param faces those that are exposed, each as six times its cell plus its side; a cell is a byte each of x, y and z */
    private record Model(int width, int depth, int height, int[] faces) {}

    /** A node of the scene. Its children are models where it is a shape, and else other nodes. */
    private record Node(String name, Transform transform, boolean isShape, List<Integer> children) {}

    private final List<Model> models = new ArrayList<>();
    private final Map<Integer, Node> nodes = new HashMap<>();

    @Override
    public void read(BufferedInputStream in, MeshSink pieces) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
        if (file.remaining() < 8 || !text(file, 4).equals("VOX ")) {
            throw new InputException("it does not begin with 'VOX '");
        }
        file.getInt();
        int[] size = new int[3];
        while (file.hasRemaining()) {
            int at = file.position();
            try {
                String id = text(file, 4);
                int length = file.getInt();
                if (file.getInt() > file.remaining() - length) {
                    throw new BufferUnderflowException();
                }
                chunk(id, file.slice(file.position(), length).order(ByteOrder.LITTLE_ENDIAN), size);
                file.position(file.position() + length);
            } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
                throw new InputException("byte " + at + ": a chunk is cut short or damaged", e);
            }
        }
        if (nodes.isEmpty()) {
            models.forEach(model -> faces(model, Transform.IDENTITY, pieces));
        } else {
            visit(0, Transform.IDENTITY, "", 0, pieces);
        }
    }

    private void chunk(String id, ByteBuffer chunk, int[] size) {
        if (id.equals("SIZE")) {
            Arrays.setAll(size, axis -> chunk.getInt());
        } else if (id.equals("XYZI")) {
            models.add(new Model(size[0], size[1], size[2], exposed(chunk.slice(4, 4 * chunk.getInt(0)))));
        } else if (id.equals("nTRN") || id.equals("nGRP") || id.equals("nSHP")) {
            int number = chunk.getInt();
            String name = dictionary(chunk).getOrDefault("_name", "");
            List<Integer> children = new ArrayList<>();
            Transform transform = Transform.IDENTITY;
            if (id.equals("nTRN")) {
                children.add(chunk.getInt());
                // A reserved number and the layer come before the frames, of which the first is taken.
                chunk.getLong();
                transform = chunk.getInt() > 0 ? frame(dictionary(chunk)) : transform;
            } else {
                // A shape's further models are frames of an animation.
                for (int left = Math.min(chunk.getInt(), id.equals("nSHP") ? 1 : Integer.MAX_VALUE); left > 0; left--) {
                    children.add(chunk.getInt());
                }
            }
            nodes.put(number, new Node(name, transform, id.equals("nSHP"), children));
        }
    }

    /** The rotation is a byte: the column of the 1 in the first two rows, then a sign for each row. */
    private static Transform frame(Map<String, String> frame) {
        int bits = Integer.parseInt(frame.getOrDefault("_r", "4").strip());
        int[] columns = {bits & 3, bits >> 2 & 3, 3 - (bits & 3) - (bits >> 2 & 3)};
        List<Vec3> units = List.of(Vec3.X, Vec3.Y, Vec3.Z);
        List<Vec3> axes = new ArrayList<>(Collections.nCopies(3, Vec3.ZERO));
        for (int row = 0; row < 3; row++) {
            axes.set(columns[row], units.get(row).times((bits >> (4 + row) & 1) == 0 ? 1 : -1));
        }
        int[] shift = Arrays.stream(frame.getOrDefault("_t", "0 0 0").strip().split("\\s+"))
                .mapToInt(Integer::parseInt)
                .toArray();
        return new Transform(axes.get(0), axes.get(1), axes.get(2), new Vec3(shift[0], shift[1], shift[2]));
    }

    private static Map<String, String> dictionary(ByteBuffer chunk) {
        Map<String, String> pairs = new HashMap<>();
        for (int left = chunk.getInt(); left > 0; left--) {
            pairs.put(text(chunk, chunk.getInt()), text(chunk, chunk.getInt()));
        }
        return pairs;
    }

    private static String text(ByteBuffer bytes, int length) {
        String text = StandardCharsets.UTF_8
                .decode(bytes.slice(bytes.position(), length))
                .toString();
        bytes.position(bytes.position() + length);
        return text;
    }

    private void visit(int number, Transform above, String inherited, int depth, MeshSink pieces) {
        pieces.visit(depth);
        if (!nodes.containsKey(number)) {
            throw new InputException("the scene names node " + number + ", which does not exist");
        }
        Node node = nodes.get(number);
        String name = node.name().isEmpty() ? inherited : node.name();
        for (int child : node.children()) {
            if (!node.isShape()) {
                visit(child, node.transform().then(above), name, depth + 1, pieces);
            } else if (child < 0 || child >= models.size()) {
                throw new InputException("the scene names model " + child + ", which does not exist");
            } else {
                pieces.select(name);
                faces(models.get(child), above, pieces);
            }
        }
    }

    private static int[] exposed(ByteBuffer records) {
        int[] cells = IntStream.range(0, records.limit() / 4)
                .map(i -> records.getInt(4 * i) >>> 8)
                .sorted()
                .toArray();
        IntStream.Builder faces = IntStream.builder();
        for (int i = 0; i < cells.length; i++) {
            for (int side = 0; side < 6 && (i == 0 || cells[i] != cells[i - 1]); side++) {
                int shift = 16 - 8 * (side / 2);
                int step = side % 2 == 0 ? -1 : 1;
                int next = (cells[i] >> shift & 255) + step;
                if (next < 0 || next > 255 || Arrays.binarySearch(cells, cells[i] + (step << shift)) < 0) {
                    faces.add(6 * cells[i] + side);
                }
            }
        }
        return faces.build().toArray();
    }

    private static void faces(Model model, Transform placement, MeshSink pieces) {
        Transform transform = Transform.translation(
                        new Vec3(-(model.width() / 2), -(model.depth() / 2), -(model.height() / 2)))
                .then(placement);
        List<Vec3> axes = List.of(Vec3.X, Vec3.Y, Vec3.Z);
        for (int face : model.faces()) {
            int cell = face / 6;
            int axis = face % 6 / 2;
            Vec3 corner = new Vec3(cell >> 16, cell >> 8 & 255, cell & 255)
                    .plus(axes.get(axis).times(face % 2));
            Vec3 u = axes.get((axis + 1) % 3);
            Vec3 v = axes.get((axis + 2) % 3);
            Vec3 first = transform.point(corner);
            Vec3 opposite = transform.point(corner.plus(u).plus(v));
            pieces.triangle(first, transform.point(corner.plus(u)), opposite);
            pieces.triangle(first, opposite, transform.point(corner.plus(v)));
        }
    }
}
