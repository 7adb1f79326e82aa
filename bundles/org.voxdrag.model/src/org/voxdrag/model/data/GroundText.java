package org.voxdrag.model.data;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.base.io.Limit;
import org.voxdrag.formats.packing.Packing;
import org.voxdrag.geometry.HeightMap;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.NamedMesh;
import org.voxdrag.model.rules.Parameter;

/** A ground as text: lines of a word and its values, of which {@code part} and {@code map} are followed by lines of packed data. */
final class GroundText {
    private static final Pattern HEAD =
            Pattern.compile("^(file|axes|note|part|map) (.*)$", Pattern.MULTILINE | Pattern.UNIX_LINES);

    private String name = "";
    private MeshAxes axes = MeshAxes.DEFAULT;
    private Optional<HeightMap> map = Optional.empty();
    private final List<NamedMesh> parts = new ArrayList<>();
    private final List<Finding> findings = new ArrayList<>();

    private GroundText() {}

    static String write(PackedGround.Contents contents) {
        StringBuilder text = new StringBuilder("\nfile " + line(contents.name()));
        for (Finding finding : contents.findings()) {
            text.append("\nnote " + finding.kind().key() + " " + line(finding.message()));
        }
        if (!contents.parts().isEmpty()) {
            MeshAxes axes = contents.axes();
            text.append("\naxes " + axes.metresPerUnit() + " " + MeshAxes.name(axes.forward()) + " "
                    + MeshAxes.name(axes.up()));
        }
        text.append("\n");
        for (NamedMesh part : contents.parts()) {
            text.append("part " + line(part.name()))
                    .append(PackedMesh.of(part.mesh()).text());
        }
        contents.map()
                .ifPresent(map -> text.append("map " + map.columns() + " " + map.rows() + " " + map.length() + " "
                                + map.width() + " " + map.isSized() + " " + map.white())
                        .append(pack(map)));
        return text.toString();
    }

    private static String line(String text) {
        return Parameter.storable(text).replace('\n', ' ');
    }

    private static String pack(HeightMap map) {
        ByteBuffer bytes = ByteBuffer.allocate(4 * map.columns() * map.rows());
        for (int row = 0; row < map.rows(); row++) {
            for (int column = 0; column < map.columns(); column++) {
                bytes.putFloat(map.value(column, row));
            }
        }
        return Packing.pack(bytes);
    }

    static PackedGround.Contents read(String text) {
        GroundText read = new GroundText();
        List<MatchResult> heads = HEAD.matcher(text).results().toList();
        for (int i = 0; i < heads.size(); i++) {
            MatchResult head = heads.get(i);
            try {
                read.take(
                        head.group(1),
                        head.group(2),
                        text.substring(
                                head.end(),
                                i + 1 < heads.size() ? heads.get(i + 1).start() : text.length()));
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                throw new InputException("the ground's line " + InputException.quote(head.group()) + " is damaged", e);
            }
        }
        if (read.map.isPresent() == !read.parts.isEmpty() || read.map.isEmpty() && read.axes == MeshAxes.DEFAULT) {
            throw new InputException("the ground must hold either a mesh's axes and parts, or a height map");
        }
        return new PackedGround.Contents(read.name, read.parts, read.axes, read.map, read.findings);
    }

    private void take(String word, String values, String data) {
        String[] each = values.split(" ", word.equals("note") ? 2 : 0);
        switch (word) {
            case "file" -> name = values;
            case "axes" ->
                axes = new MeshAxes(Double.parseDouble(each[0]), MeshAxes.axis(each[1]), MeshAxes.axis(each[2]));
            case "note" ->
                findings.add(new Finding(
                        Finding.Kind.valueOf(each[0].toUpperCase(Locale.ROOT).replace('-', '_')),
                        "road.mesh",
                        each[1]));
            case "part" ->
                parts.add(new NamedMesh(values, PackedMesh.parse(data).mesh()));
            default -> map = Optional.of(unpack(each, data));
        }
    }

    private static HeightMap unpack(String[] head, String data) {
        int columns = Integer.parseInt(head[0]);
        long points = (long) columns * Integer.parseInt(head[1]);
        Limit.GROUND_TRIANGLES.requireClaim(2 * points);
        ByteBuffer bytes = Packing.unpack(data, (start, length) -> {
            if (length != 4 * points) {
                throw new InputException("the packed height map has the wrong length");
            }
        });
        float[] values = new float[(int) points];
        bytes.asFloatBuffer().get(values);
        return new HeightMap(
                columns,
                values,
                Double.parseDouble(head[2]),
                Double.parseDouble(head[3]),
                Boolean.parseBoolean(head[4]),
                Integer.parseInt(head[5]));
    }
}
