package lcd.snake;

import android.app.Activity;
import android.content.res.Configuration;
import android.graphics.Insets;
import android.graphics.Rect;
import android.os.Build;
import android.os.Vibrator;
import android.provider.Settings;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import quad_native.QuadNative;

/** The surface that the game draws on, the touches on it, and what covers its edges. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    /** miniquad's numbers for the phases of a touch. */
    private static final int MOVED = 0, UP = 1, DOWN = 2, CANCELLED = 3;

    private static boolean started;
    /** The view whose surface the game has. A new activity may get one before the old loses its own. */
    private static GameView showing;

    private final Rect insets = new Rect();

    /** These flags are deprecated, but are the only ones that every version since 8 obeys. */
    @SuppressWarnings("deprecation")
    GameView(Activity activity) {
        super(activity);
        getHolder().addCallback(this);
        setAccessibilityLiveRegion(ACCESSIBILITY_LIVE_REGION_POLITE);
        setSystemUiVisibility(SYSTEM_UI_FLAG_LAYOUT_STABLE | SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION | SYSTEM_UI_FLAG_IMMERSIVE_STICKY);
    }

    @SuppressWarnings("deprecation")
    void toggleFullScreen() {
        setSystemUiVisibility(
                getSystemUiVisibility() ^ (SYSTEM_UI_FLAG_FULLSCREEN | SYSTEM_UI_FLAG_HIDE_NAVIGATION));
    }

    /** {@link #surfaceChanged} always follows, with the size. */
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        describeDevice();
        Phone.INSTANCE.attach(this);
        // Not sooner, as miniquad spins until it has a surface, and never twice, which it cannot survive.
        if (!started) {
            started = true;
            QuadNative.activityOnCreate(Phone.INSTANCE);
        }
        if (showing != this) {
            showing = this;
            QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
        }
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        Game.setVisible(true);
        // The player cannot steer while the screen is turning.
        Game.pause();
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        if (showing == this) {
            showing = null;
            Game.pause();
            Game.setVisible(false);
            QuadNative.surfaceOnSurfaceDestroyed(holder.getSurface());
            // Android takes the surface away when this returns, and the last frame may still be drawing.
            Game.awaitSurfaceGone();
        }
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        if (showing != this) {
            return false;
        }
        int action = event.getActionMasked();
        for (int finger = 0; finger < event.getPointerCount(); finger++) {
            int id = event.getPointerId(finger);
            float x = event.getX(finger), y = event.getY(finger);
            if (action == MotionEvent.ACTION_MOVE) {
                // Moves come in batches, and the corner of a quick swipe may be inside one.
                for (int past = 0; past < event.getHistorySize(); past++) {
                    QuadNative.surfaceOnTouch(
                            id, MOVED, event.getHistoricalX(finger, past), event.getHistoricalY(finger, past));
                }
                QuadNative.surfaceOnTouch(id, MOVED, x, y);
            } else if (action == MotionEvent.ACTION_CANCEL) {
                QuadNative.surfaceOnTouch(id, CANCELLED, x, y);
            } else if (finger == event.getActionIndex()) {
                boolean down = action == MotionEvent.ACTION_DOWN || action == MotionEvent.ACTION_POINTER_DOWN;
                QuadNative.surfaceOnTouch(id, down ? DOWN : UP, x, y);
            }
        }
        Game.wake();
        return true;
    }

    /** The character is 0 for a key that types none. */
    void press(int keyCode, int character) {
        if (showing == this) {
            QuadNative.surfaceOnKeyDown(keyCode);
            if (character > 0) {
                QuadNative.surfaceOnCharacter(character);
            }
            Game.wake();
        }
    }

    /** Before Android 11 a window reaches into a cut-out only where the status bar covers that. */
    @Override
    @SuppressWarnings("deprecation")
    public WindowInsets onApplyWindowInsets(WindowInsets window) {
        if (Build.VERSION.SDK_INT >= 30) {
            Insets lost = window.getInsets(WindowInsets.Type.systemBars() | WindowInsets.Type.displayCutout());
            insets.set(lost.left, lost.top, lost.right, lost.bottom);
        } else {
            insets.set(window.getSystemWindowInsetLeft(), window.getSystemWindowInsetTop(),
                    window.getSystemWindowInsetRight(), window.getSystemWindowInsetBottom());
        }
        describeDevice();
        return window;
    }

    @Override
    protected void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        describeDevice();
    }

    void describeDevice() {
        boolean touch = getResources().getConfiguration().touchscreen != Configuration.TOUCHSCREEN_NOTOUCH;
        float animation = Settings.Global.getFloat(
                getContext().getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1);
        Vibrator vibrator = getContext().getSystemService(Vibrator.class);
        Game.describe(getResources().getDisplayMetrics().density,
                insets.left, insets.top, insets.right, insets.bottom,
                touch, animation == 0, vibrator != null && vibrator.hasVibrator());
    }
}
