package org.voxdrag.ui.editor.files;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import org.eclipse.core.runtime.Platform;
import org.voxdrag.model.Study;
import org.voxdrag.model.file.StudyFile;
import org.voxdrag.ui.document.StudyDocument;
import org.voxdrag.ui.parts.StudyEditors;

/** The studies that come with the product. */
public enum ExampleStudy {
    HATCHBACK("Hatchback", "What a roof box costs"),
    FORMULA_STUDENT("Formula Student", "Do the wings pay for their drag?"),
    SOLAR_CAR("Solar Car", "Tyres against a larger canopy"),
    VAN("Van", "A gust from the side, empty and laden"),
    STUNT_CAR("Stunt Car", "Voxels that keep the nose up in a jump"),
    CLASSIC("Classic", "Unity's usual car controller"),
    WEATHERVANE("Weathervane", "Turns itself into the wind"),
    PARACHUTE("Parachute", "Sinks at its terminal speed"),
    GLIDER("Glider", "Its glide ratio and its balance");

    private final String title;
    private final String summary;

    ExampleStudy(String title, String summary) {
        this.title = title;
        this.summary = summary;
    }

    public String title() {
        return title;
    }

    public String summary() {
        return summary;
    }

    /** Its file's name, without the ending. */
    public String stem() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Opens a copy, so that saving asks for a place. */
    public void open() {
        StudyDocument document = new StudyDocument(load(stem()), null, false);
        document.setExample(stem());
        StudyEditors.open(document);
    }

    public static Study load(String stem) {
        String home = Platform.getInstallLocation().getURL().getPath();
        Path folder = new File(System.getProperty("voxdrag.examples", home + "examples")).toPath();
        return StudyFile.load(folder.resolve(stem + "." + StudyFile.EXTENSION));
    }
}
