package org.voxdrag.ui.viewport;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jdt.annotation.Nullable;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.PlatformUI;
import org.voxdrag.base.InputException;
import org.voxdrag.base.lang.Optionals;
import org.voxdrag.geometry.Vec3;
import org.voxdrag.geometry.space.Projection;
import org.voxdrag.render.Backdrop;
import org.voxdrag.render.Camera;
import org.voxdrag.render.NoOpenGl;
import org.voxdrag.render.Picture;
import org.voxdrag.render.PictureSize;
import org.voxdrag.render.Scene;
import org.voxdrag.ui.internal.RenderThread;
import org.voxdrag.ui.jobs.BackgroundWork;
import org.voxdrag.ui.settings.DisplayUnits;
import org.voxdrag.ui.settings.Theme;
import org.voxdrag.ui.widgets.Icons;

/** A canvas that shows a scene. Dragging orbits, right-dragging pans, the wheel zooms and a double click resets. */
public final class Viewport {
    private static final PaletteData BGRA = new PaletteData(0xFF00, 0xFF0000, 0xFF000000);
    private static final int SETTLE_MILLIS = 200;

    /** A click may move by this many pixels. */
    private static final int SHAKE = 3;

    private final Canvas canvas;
    private final RenderThread thread = PlatformUI.getWorkbench().getService(RenderThread.class);
    private final OrbitCamera orbit;
    private final Consumer<CaptionPainter> captions;
    private final Runnable settle = () -> request(false);
    private CameraPlacement home;
    private @Nullable Scene scene;
    private @Nullable Image image;
    private String failure = "";
    private double heading;
    private Point pointer = new Point(0, 0);
    private BooleanSupplier toolIsOn = () -> false;
    private BiConsumer<Integer, Integer> tool = (right, down) -> {};
    private Optional<PointerTool> pointerTool = Optional.empty();
    private Optional<Projection> lens = Optional.empty();
    private Point pressed = new Point(0, 0);
    private int button;
    private boolean dragged;
    private boolean drawing;
    private boolean wanted;
    private boolean moving;
    private UnaryOperator<Camera> adjustment = UnaryOperator.identity();

    /**
     * @param azimuth where the camera starts, from the vehicle's nose to its left, in rad
     * @param distance how far away it starts, in sizes of the vehicle
     * @param captions writes over each picture
     */
    public Viewport(Composite parent, double azimuth, double distance, Consumer<CaptionPainter> captions) {

        this.captions = captions;
        thread.warmUp();
        home = new CameraPlacement(Math.toDegrees(azimuth), 17, distance, false);
        orbit = new OrbitCamera(home);
        canvas = new Canvas(parent, SWT.NO_BACKGROUND | SWT.DOUBLE_BUFFERED);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.Resize, event -> request(true));
        Theme.onChange(canvas, () -> request(false));
        DisplayUnits.onChange(canvas, canvas::redraw);
        canvas.addListener(SWT.Dispose, event -> replace(null));
        // Else GTK holds a press back until it knows whether a drag follows.
        canvas.setDragDetect(false);
        canvas.addListener(SWT.MouseDown, this::press);
        canvas.addListener(SWT.MouseUp, this::release);
        canvas.addListener(SWT.MouseMove, this::drag);
        canvas.addListener(SWT.MouseWheel, event -> {
            orbit.zoom(event.count);
            request(true);
        });
        canvas.addListener(SWT.MouseDoubleClick, event -> {
            if (event.button == 1 && !toolTakesDrags()) {
                lookFrom(Viewpoint.PERSPECTIVE);
            }
        });
    }

    /** While the tool is on, it takes plain drags, in pixels, and the right button orbits. */
    public void setTool(BooleanSupplier isOn, BiConsumer<Integer, Integer> onDrag) {
        toolIsOn = isOn;
        tool = onDrag;
    }

    /** The tool gets the left button, unless the one given to {@link #setTool} is on. */
    public void setPointerTool(PointerTool next) {
        pointerTool = Optional.of(next);
    }

    /** Lets the owner move the camera of each picture from where the user has put it. */
    public void setAdjustment(UnaryOperator<Camera> next) {
        adjustment = next;
    }

    private Camera camera(Scene shown) {
        return adjustment.apply(orbit.camera(shown, heading));
    }

    public void lookFrom(Viewpoint viewpoint) {
        orbit.moveTo(viewpoint.placement(home));
        request(false);
    }

    /** Moves the camera, and makes that the place that a double click goes back to. */
    public void setHome(CameraPlacement placement) {
        home = placement;
        lookFrom(Viewpoint.PERSPECTIVE);
    }

    /** The sky and the road of the present theme. */
    public static Backdrop backdrop() {
        return Theme.isDark() ? Backdrop.DARK : Backdrop.LIGHT;
    }

    /**
     * The view as it is now, with its captions but not its hints, at twice its size in points.
     *
     * @throws InputException where there is nothing to draw, or nothing to draw it with
     */
    public ImageData snapshot() {
        Scene now = scene;
        if (now == null || !failure.isEmpty()) {
            throw new InputException(failure.isEmpty() ? "There is no picture to save yet." : failure);
        }
        Point size = canvas.getSize();
        CompletableFuture<Picture> drawn = thread.draw(now, camera(now), new PictureSize(size.x, size.y, 2), false);
        Image sharp = image(BackgroundWork.await("Drawing the picture", progress -> drawn.join()), 200);
        Image whole = new Image(
                canvas.getDisplay(),
                (ImageGcDrawer) (gc, width, height) -> {
                    gc.drawImage(sharp, 0, 0);
                    captions.accept(new CaptionPainter(gc, new Rectangle(0, 0, width, height), false));
                },
                size.x,
                size.y);
        try {
            return whole.getImageData(200);
        } finally {
            whole.dispose();
            sharp.dispose();
        }
    }

    /** Puts a point in the middle, and looks at it from about the given side. */
    public void aimAt(Vec3 point, Vec3 from) {
        Optionals.of(scene).ifPresent(now -> orbit.aimAt(now, point, from));
        request(false);
    }

    /** How the picture on show maps to space; empty until there is one. */
    public Optional<Projection> lens() {
        return lens;
    }

    public Canvas canvas() {
        return canvas;
    }

    /** @param along the direction on the road that the camera takes as ahead, in rad */
    public void show(@Nullable Scene next, double along, boolean animated) {
        scene = next;
        heading = along;
        if (next == null) {
            replace(null);
        }
        request(animated);
        // A moving picture is painted when it arrives.
        if (!animated || !drawing) {
            canvas.redraw();
        }
    }

    private boolean toolTakesDrags() {
        return !toolIsOn.getAsBoolean()
                && pointerTool.filter(PointerTool::takesDrags).isPresent();
    }

    private void toTool(BiConsumer<PointerTool, Projection> action) {
        if (!toolIsOn.getAsBoolean() && pointerTool.isPresent() && lens.isPresent()) {
            action.accept(pointerTool.get(), lens.get());
        }
    }

    private void press(Event event) {
        canvas.forceFocus();
        if (button != 0 && (event.stateMask & SWT.BUTTON_MASK) != 0) {
            return;
        }
        button = event.button;
        dragged = false;
        pressed = new Point(event.x, event.y);
        pointer = pressed;
        if (button == 1) {
            toTool((taker, seen) -> taker.press(seen, event));
        }
    }

    private void release(Event event) {
        if (event.button != button) {
            return;
        }
        // On a busy machine, the last moves before a release are never told.
        if (button == 1 && toolTakesDrags()) {
            drag(event);
        }
        button = 0;
        if (event.button == 1) {
            toTool((taker, seen) -> taker.release(seen, event, dragged));
        } else if (event.button == 3 && !dragged) {
            toTool((taker, seen) -> taker.showMenu(seen, event));
        }
    }

    private void drag(Event event) {
        dragged |= Math.abs(event.x - pressed.x) + Math.abs(event.y - pressed.y) > SHAKE;
        if (button == 0 || !dragged || (event.stateMask & SWT.BUTTON_MASK) == 0) {
            return;
        }
        if (button == 1 && toolTakesDrags()) {
            toTool((taker, seen) -> taker.drag(seen, event));
            return;
        }
        boolean plain = (event.stateMask & SWT.SHIFT) == 0;
        boolean hasTool = toolIsOn.getAsBoolean() || toolTakesDrags();
        if (plain && button == 1 && hasTool) {
            tool.accept(event.x - pointer.x, event.y - pointer.y);
        } else if (plain && button == (hasTool ? 3 : 1)) {
            orbit.turn(event.x - pointer.x, event.y - pointer.y);
        } else {
            double height = Math.max(1, canvas.getSize().y);
            orbit.pan((event.x - pointer.x) / height, (event.y - pointer.y) / height);
        }
        pointer = new Point(event.x, event.y);
        request(true);
    }

    /** At most one picture is under way, and the next is of whatever is newest by then. */
    private void request(boolean more) {
        wanted = true;
        moving = more;
        if (!drawing && !canvas.isDisposed()) {
            start();
        }
    }

    private void start() {
        Scene now = scene;
        Point size = canvas.getSize();
        if (now == null || size.x < 2 || size.y < 2 || !failure.isEmpty()) {
            return;
        }
        Display display = canvas.getDisplay();
        display.timerExec(-1, settle);
        int zoom = canvas.getMonitor().getZoom() >= 175 ? 200 : 100;
        boolean rough = moving;
        wanted = false;
        drawing = true;
        Camera camera = camera(now);
        thread.draw(now, camera, new PictureSize(size.x, size.y, zoom / 100), rough)
                .whenComplete((picture, error) -> BackgroundWork.later(display, () -> {
                    lens = Optional.of(camera.lens(size.x, size.y));
                    finish(picture, error, zoom, rough);
                }));
    }

    private void finish(@Nullable Picture picture, @Nullable Throwable error, int zoom, boolean rough) {
        drawing = false;
        if (canvas.isDisposed()) {
            return;
        }
        if (wanted) {
            start();
        } else if (rough) {
            canvas.getDisplay().timerExec(SETTLE_MILLIS, settle);
        }
        if (picture == null) {
            failure = explain(error);

        } else if (scene != null) {
            replace(image(picture, zoom));
        }
        canvas.redraw();
    }

    /** A system without OpenGL is no error of ours. */
    private static String explain(@Nullable Throwable error) {
        Throwable cause = error == null ? null : error.getCause();
        String words = cause instanceof NoOpenGl missing
                ? "The 3D view needs OpenGL 3.3, but " + missing.getMessage() + "."
                : "The 3D view failed: " + cause + ".";
        ILog.of(Viewport.class)
                .log(new Status(
                        cause instanceof NoOpenGl ? IStatus.INFO : IStatus.ERROR, Viewport.class, words, cause));
        return words + "\nForms, tables, runs, plots and reports all work without it.";
    }

    private Image image(Picture picture, int zoom) {
        ImageData data = new ImageData(picture.width(), picture.height(), 32, BGRA, 4, picture.bytes());
        ImageDataProvider provider =
                asked -> asked == zoom ? data : data.scaledTo(data.width * asked / zoom, data.height * asked / zoom);
        return new Image(canvas.getDisplay(), provider);
    }

    private void replace(@Nullable Image next) {
        Image old = image;
        image = next;
        if (old != null) {
            old.dispose();
        }
    }

    private void paint(GC gc) {
        Rectangle area = canvas.getClientArea();
        gc.setBackground(Icons.colour(backdrop().sky()));
        gc.fillRectangle(area);
        if (image != null) {
            gc.drawImage(image, 0, 0);
        }
        toTool((taker, seen) -> taker.paint(gc, seen));
        CaptionPainter overlay = new CaptionPainter(gc, area, failure.isEmpty());
        captions.accept(overlay);
        if (!overlay.hasNotice() && (!failure.isEmpty() || image == null && drawing)) {
            overlay.notice(failure.isEmpty() ? "Drawing…" : failure);
        }
    }
}
