package lcd.snake;

/** The way in to Rust, besides miniquad's own {@code QuadNative}. See src/shell/android/game.rs. */
final class Game {
    static {
        System.loadLibrary("lcd_snake");
    }

    private Game() {}

    /** The insets are in pixels. */
    static native void describe(float density, int left, int top, int right, int bottom,
            boolean touch, boolean reducedMotion, boolean vibrates);

    /** Asks for a frame. A touch or a key is acted on in the next one. */
    static native void wake();

    /** Starts or stops the drawing. */
    static native void setVisible(boolean visible);

    /** Waits, briefly, for the game to let go of the surface that it last drew on. Tells whether it has. */
    static native boolean awaitSurfaceGone();

    /** Returns when the run is paused and saved. */
    static native void pause();
}
