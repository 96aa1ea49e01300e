package lcd.snake;

import android.app.Activity;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.view.KeyEvent;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;

/** The life cycle, keys and Back. The game belongs to the process, and outlives any one activity. */
public final class GameActivity extends Activity {
    private GameView view;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        view = new GameView(this);
        setContentView(view);
        if (Build.VERSION.SDK_INT >= 33) {
            PredictiveBack.register(this);
        }
    }

    @Override
    protected void onPause() {
        Game.pause();
        super.onPause();
    }

    /** The notification shade and the other half of a split screen take the focus with no onPause. */
    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            view.describeDevice();
        } else {
            Game.pause();
        }
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        int code = event.getKeyCode();
        boolean system = event.isSystem() && code != KeyEvent.KEYCODE_MENU;
        boolean shortcut = event.isCtrlPressed() || event.isAltPressed() || event.isMetaPressed();
        // Android turns a gamepad's A and B into Select and Back, if they are left unhandled.
        if (system || shortcut || KeyEvent.isModifierKey(code) || KeyEvent.isGamepadButton(code)) {
            return super.dispatchKeyEvent(event);
        }
        // miniquad would pass a repeat on as a fresh press.
        if (event.getAction() == KeyEvent.ACTION_DOWN && event.getRepeatCount() == 0) {
            view.press(code, event.getUnicodeChar());
        }
        return true;
    }

    /** Android calls this up to version 15, and {@link PredictiveBack} from 16. */
    @Override
    @SuppressWarnings("deprecation")
    public void onBackPressed() {
        view.press(KeyEvent.KEYCODE_BACK, 0);
    }

    /** A class of its own, so that older versions never load an interface that they lack. */
    private static final class PredictiveBack {
        static void register(GameActivity activity) {
            activity.getOnBackInvokedDispatcher().registerOnBackInvokedCallback(
                    OnBackInvokedDispatcher.PRIORITY_DEFAULT, new OnBackInvokedCallback() {
                        @Override
                        public void onBackInvoked() {
                            activity.onBackPressed();
                        }
                    });
        }
    }
}
