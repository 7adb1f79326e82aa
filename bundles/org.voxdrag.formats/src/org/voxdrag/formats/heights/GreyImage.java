package org.voxdrag.formats.heights;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.DoubleConsumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.voxdrag.base.Finding;
import org.voxdrag.base.InputException;
import org.voxdrag.geometry.HeightMap;

/** Reads an image's samples as heights, with no correction for gamma. A pixel that is wholly clear is a hole. */
final class GreyImage {
    private static final Set<String> FORMATS = Set.of("png", "bmp", "jpeg");
    private static final String FAULT = "it is not a PNG, BMP or JPEG image";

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
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new InputException(FAULT);
            }
            return decode(readers.next(), in);
        }
    }

    private static BufferedImage decode(ImageReader reader, ImageInputStream in) {
        try {
            if (!FORMATS.contains(reader.getFormatName().toLowerCase(Locale.ROOT))) {
                throw new InputException(FAULT);
            }
            reader.setInput(in, true, true);
            HeightMapFile.requireSize(reader.getWidth(0), reader.getHeight(0));
            return reader.read(0);
        } catch (InputException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw new InputException("the image is damaged or cut short", e);
        } finally {
            reader.dispose();
        }
    }
}
