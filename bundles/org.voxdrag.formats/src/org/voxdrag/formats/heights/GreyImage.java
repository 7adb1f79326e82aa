package org.voxdrag.formats.heights;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.geometry.HeightMap;

/** Reads a PNG image's samples as heights, with no correction for gamma. A pixel that is wholly clear is a hole. */
final class GreyImage {
    private GreyImage() {}

    static HeightMap read(Path file, List<Finding> findings, DoubleConsumer done) throws IOException {
        done.accept(0);
        BufferedImage image = decode(file);
        ColorModel model = image.getColorModel();
        int white = model instanceof IndexColorModel ? 255 : (1 << model.getComponentSize(0)) - 1;
        int channels = model.getNumColorComponents();
        int columns = image.getWidth();
        float[] values = new float[columns * image.getHeight()];
        int[] pixel = new int[4];
        boolean coloured = false;
        for (int i = 0; i < values.length; i++) {
            if (i % columns == 0) {
                done.accept(0.5 + 0.5 * i / values.length);
            }
            image.getRaster().getPixel(i % columns, i / columns, pixel);
            if (model instanceof IndexColorModel palette) {
                palette.getComponents(pixel[0], pixel, 0);
            }
            float grey = channels == 1 ? pixel[0] : (pixel[0] + pixel[1] + pixel[2]) / 3f;
            coloured |= Math.abs(grey - pixel[0]) > white / 50.0
                    || channels > 1 && Math.abs(grey - pixel[1]) > white / 50.0;
            values[i] = model.hasAlpha() && pixel[channels] == 0 ? Float.NaN : grey;
        }
        if (coloured) {
            findings.add(
                    HeightMapFile.finding(
                            Finding.Kind.DOUBTFUL,
                            "the image is not grey, so it may be no height map; the mean of red, green and blue was taken as the height"));
        }
        return HeightMapFile.unsized(columns, values, white);
    }

    private static BufferedImage decode(Path file) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            reader.setInput(in, true, true);
            HeightMapFile.requireSize(reader.getWidth(0), reader.getHeight(0));
            return reader.read(0);
        } catch (IIOException | IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new InputException("it is not a PNG image, or is damaged or cut short", e);
        } finally {
            reader.dispose();
        }
    }
}
