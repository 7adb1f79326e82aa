package org.voxdrag.model.data;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.eclipse.jdt.annotation.Nullable;
import org.voxdrag.base.Finding;
import org.voxdrag.geometry.HeightMap;
import org.voxdrag.geometry.io.MeshAxes;
import org.voxdrag.geometry.io.NamedMesh;

/**
 * What a ground's file held, which is a mesh's parts or a height map, with the text that stands for it in a study. Two are equal where
 * their texts are, which a digest tells at once.
 */
public final class PackedGround {
    /** No file. */
    public static final PackedGround NONE = new PackedGround(Contents.EMPTY, "");

    private static final String LINK = "same as ";

    /**
     * @param name that of the file
     * @param parts of a mesh, in metres and the road's axes
     * @param axes how the file's coordinates became those
     * @param findings what reading the file assumed or left out
     */
    public record Contents(
            String name, List<NamedMesh> parts, MeshAxes axes, Optional<HeightMap> map, List<Finding> findings) {
        static final Contents EMPTY = new Contents("", List.of(), MeshAxes.DEFAULT, Optional.empty(), List.of());

        public Contents {
            parts = List.copyOf(parts);
            findings = List.copyOf(findings);
        }
    }

    private final Contents contents;
    private final String text;
    private final String digest;

    private PackedGround(Contents contents, String text) {
        this.contents = contents;
        this.text = text;
        digest = text.startsWith(LINK) ? text.substring(LINK.length()).strip() : digestOf(text);
    }

    public static PackedGround of(Contents contents) {
        return new PackedGround(contents, GroundText.write(contents));
    }

    public static PackedGround parse(String text) {
        return text.isBlank()
                ? NONE
                : new PackedGround(text.startsWith(LINK) ? Contents.EMPTY : GroundText.read(text), text);
    }

    private static String digestOf(String text) {
        try {
            return HexFormat.of()
                    .formatHex(
                            MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)), 0, 12);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    public Contents contents() {
        return contents;
    }

    public String text() {
        return text;
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    /** An equal value without the contents, which a file holds wherever it has held them once already. */
    public PackedGround link() {
        return new PackedGround(Contents.EMPTY, LINK + digest);
    }

    public boolean isLink() {
        return text.startsWith(LINK);
    }

    /** What sort of file it was, as in a sentence. */
    public String sort() {
        return isEmpty() ? "not given" : contents.map().isPresent() ? "a height map" : "a mesh";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PackedGround packed && digest.equals(packed.digest);
    }

    @Override
    public int hashCode() {
        return digest.hashCode();
    }

    /** The file's name. */
    @Override
    public String toString() {
        return contents.name();
    }
}
