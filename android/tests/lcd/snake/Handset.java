package lcd.snake;

import static android.view.KeyEvent.KEYCODE_DPAD_CENTER;
import static android.view.KeyEvent.KEYCODE_DPAD_DOWN;
import static android.view.KeyEvent.KEYCODE_DPAD_LEFT;
import static android.view.KeyEvent.KEYCODE_DPAD_RIGHT;
import static android.view.KeyEvent.KEYCODE_DPAD_UP;
import static android.view.KeyEvent.KEYCODE_ESCAPE;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.PixelFormat;
import android.os.Looper;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.ViewGroup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import org.junit.rules.ExternalResource;
import org.robolectric.Robolectric;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.util.ReflectionHelpers;

/**
 * Plays the parts of Android and of the player, to the real activity and the real library.
 * The game runs in real time on its own thread, and carries over from one test to the next.
 */
final class Handset extends ExternalResource {
    static final Path FOLDER = Path.of(System.getProperty("snake.folder"));
    static final Path FILES = FOLDER.resolve("files");
    static final Path RUN = FILES.resolve("run.txt");
    /** The game's own rule, by the same clock, so no load on the machine can make it too short. */
    private static final int DEAF_AFTER_CRASH_MILLIS = 300;
    private static final long PATIENCE_NANOS = 60_000_000_000L;

    static {
        System.loadLibrary("android");
    }

    ActivityController<GameActivity> controller;
    GameActivity activity;
    GameView view;
    private int width = 1080, height = 2400;

    private static native void resizeWindow(int width, int height);

    @Override
    protected void after() {
        destroy();
    }

    // The life cycle. Robolectric gives a SurfaceView no surface, so those calls are made here.

    void launch() throws Exception {
        controller = Robolectric.buildActivity(GameActivity.class);
        activity = controller.get();
        // Robolectric's own folder lasts for only one test.
        ReflectionHelpers.setField(activity.getBaseContext(), "mFilesDir", FILES.toFile());
        controller.setup().windowFocusChanged(true);
        view = (GameView) activity.<ViewGroup>findViewById(android.R.id.content).getChildAt(0);
        view.surfaceCreated(view.getHolder());
        resize(width, height);
        await("a status", () -> !status().isEmpty());
    }

    void resize(int width, int height) {
        this.width = width;
        this.height = height;
        resizeWindow(width, height);
        view.surfaceChanged(view.getHolder(), PixelFormat.OPAQUE, width, height);
    }

    void home() {
        controller.windowFocusChanged(false).pause();
        view.surfaceDestroyed(view.getHolder());
        controller.stop();
    }

    void reopen() {
        controller.restart().resume().windowFocusChanged(true);
        view.surfaceCreated(view.getHolder());
        resize(width, height);
    }

    void destroy() {
        view.surfaceDestroyed(view.getHolder());
        controller.close();
    }

    // Keys and fingers.

    void press(int key) {
        activity.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, key));
        activity.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_UP, key));
    }

    void touch(int action, float x, float y) {
        view.dispatchTouchEvent(MotionEvent.obtain(0, 0, action, x, y, 0));
    }

    void tap(float x, float y) {
        touch(MotionEvent.ACTION_DOWN, x, y);
        touch(MotionEvent.ACTION_UP, x, y);
    }

    /** From a third of the way down, clear of the pad. */
    void swipe(int across, int down) {
        float x = width / 2f, y = height / 3f;
        touch(MotionEvent.ACTION_DOWN, x, y);
        touch(MotionEvent.ACTION_MOVE, x + across, y + down);
        touch(MotionEvent.ACTION_UP, x + across, y + down);
    }

    // The menu, found by what it tells a screen reader.

    /** From any screen. */
    void newGame(String mode) throws Exception {
        while (status().startsWith("Menu")) {
            pressAndAwaitChange(KEYCODE_ESCAPE);
        }
        openMenu();
        select("Mode", KEYCODE_DPAD_DOWN);
        while (!status().contains(mode)) {
            pressAndAwaitChange(mode.equals("classic") ? KEYCODE_DPAD_LEFT : KEYCODE_DPAD_RIGHT);
        }
        select("New game", KEYCODE_DPAD_UP);
        press(KEYCODE_DPAD_CENTER);
        awaitStatus("Ready");
    }

    /** A run that has made its first move, and never ends: the snake goes straight on, with no walls. */
    void startRun() throws Exception {
        newGame("wrap");
        Files.deleteIfExists(RUN);
        press(KEYCODE_DPAD_UP);
        await("the first move to be saved", () -> Files.exists(RUN));
        awaitStatus("Playing");
    }

    void openMenu() throws Exception {
        if (status().startsWith("Game over")) {
            Thread.sleep(DEAF_AFTER_CRASH_MILLIS);
        }
        press(KEYCODE_ESCAPE);
        awaitStatus("Menu");
    }

    void choose(String row) throws Exception {
        select(row, KEYCODE_DPAD_DOWN);
        press(KEYCODE_DPAD_CENTER);
    }

    private void select(String row, int key) throws Exception {
        for (int rows = 0; !status().startsWith("Menu: " + row); rows++) {
            assertTrue("The menu has no " + row, rows < 30);
            pressAndAwaitChange(key);
        }
    }

    private void pressAndAwaitChange(int key) throws Exception {
        String before = status();
        press(key);
        await("a change", () -> !status().equals(before));
    }

    // What the player sees.

    String status() {
        shadowOf(Looper.getMainLooper()).idle();
        return Objects.toString(view.getContentDescription(), "");
    }

    String savedRun() throws Exception {
        return Files.readString(RUN);
    }

    Screenshot screenshot() throws Exception {
        return new Screenshot(width, height);
    }

    Screenshot awaitScreen(String what, Predicate<Screenshot> test) throws Exception {
        Screenshot[] last = {null};
        await(what, () -> (last[0] = screenshot()).isDrawn() && test.test(last[0]));
        return last[0];
    }

    /** The picture, once the game has nothing more to draw. */
    Screenshot stillScreen() throws Exception {
        await("the game to rest", GameThreads::areAsleep);
        return awaitScreen("a picture", screen -> true);
    }

    void awaitStatus(String start) throws Exception {
        await('"' + start + '"', () -> status().startsWith(start));
    }

    void await(String what, Callable<Boolean> condition) throws Exception {
        for (long start = System.nanoTime(); !condition.call(); Thread.sleep(10)) {
            shadowOf(Looper.getMainLooper()).idle();
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                screenshot().save("failure");
                throw new AssertionError("Waited in vain for " + what + ". The status is: " + status());
            }
        }
    }
}
