package lcd.snake;

import static android.view.KeyEvent.KEYCODE_BACK;
import static android.view.KeyEvent.KEYCODE_BUTTON_A;
import static android.view.KeyEvent.KEYCODE_P;
import static android.view.KeyEvent.KEYCODE_S;
import static android.view.KeyEvent.KEYCODE_SPACE;
import static android.view.KeyEvent.KEYCODE_VOLUME_DOWN;
import static android.view.KeyEvent.KEYCODE_VOLUME_UP;
import static android.view.MotionEvent.ACTION_CANCEL;
import static android.view.MotionEvent.ACTION_DOWN;
import static android.view.MotionEvent.ACTION_MOVE;
import static android.view.MotionEvent.ACTION_POINTER_DOWN;
import static android.view.MotionEvent.ACTION_POINTER_INDEX_SHIFT;
import static android.view.MotionEvent.ACTION_POINTER_UP;
import static android.view.MotionEvent.ACTION_UP;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.Rect;
import android.media.AudioManager;
import android.view.KeyEvent;
import android.view.MotionEvent;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;

/** Fingers, keys and Back. The wall that a snake hits shows which way it was steered. */
@RunWith(RobolectricTestRunner.class)
public final class ControlsTest {
    private static final int SECOND = 1 << ACTION_POINTER_INDEX_SHIFT;

    @Rule public final Handset phone = new Handset();

    @Before
    public void launch() throws Exception {
        phone.launch();
    }

    @Test
    public void aSwipeSteers() throws Exception {
        phone.newGame("classic");
        phone.stillScreen().save("ready");
        phone.swipe(0, -200);
        phone.awaitStatus("Game over: hit the top wall");
        phone.stillScreen().save("game-over");
    }

    @Test
    public void thePadSteersWhereItIsDrawn() throws Exception {
        phone.newGame("classic");
        Screenshot screen = phone.stillScreen();
        // The pad's Down key is the lowest of the buttons.
        int bottom = screen.bounds(Screenshot.BUTTON).bottom;
        Rect key = screen.bounds(Screenshot.BUTTON, new Rect(0, bottom - 60, 1080, bottom));
        assertTrue(key.toString(), key.width() >= 47 * 2.625);
        phone.tap(key.centerX(), key.centerY());
        phone.awaitStatus("Game over: hit the bottom wall");
    }

    @Test
    public void aKeyboardSteers() throws Exception {
        phone.newGame("classic");
        phone.press(KEYCODE_S);
        phone.awaitStatus("Game over: hit the bottom wall");
    }

    @Test
    public void aTurnInsideABatchOfMovesCounts() throws Exception {
        phone.newGame("classic");
        phone.touch(ACTION_DOWN, 500, 800);
        MotionEvent there = MotionEvent.obtain(0, 0, ACTION_MOVE, 500, 600, 0);
        there.addBatch(1, 500, 800, 1, 1, 0);
        phone.view.dispatchTouchEvent(there);
        phone.awaitStatus("Game over: hit the top wall");
    }

    @Test
    public void aSecondFingerLeavesNoPhantomTouch() throws Exception {
        phone.newGame("classic");
        fingers(ACTION_DOWN, 0);
        fingers(ACTION_POINTER_DOWN | SECOND, 0, 1);
        fingers(ACTION_MOVE, 0, 1);
        fingers(ACTION_POINTER_UP, 0, 1);
        fingers(ACTION_MOVE, 1);
        fingers(ACTION_UP, 1);
        // The fingers were taps, which mean "straight on".
        phone.awaitStatus("Game over: hit the right wall");
        phone.newGame("classic");
        phone.swipe(0, 200);
        phone.awaitStatus("Game over: hit the bottom wall");
    }

    @Test
    public void aTouchThatTheSystemTakesIsNoTap() throws Exception {
        phone.newGame("classic");
        phone.touch(ACTION_DOWN, 500, 800);
        phone.touch(ACTION_CANCEL, 500, 800);
        phone.await("the game to rest", GameThreads::areAsleep);
        assertTrue(phone.status(), phone.status().startsWith("Ready"));
    }

    /** With a frame for each move, these would take minutes. */
    @Test
    public void aMovingFingerBuildsNoBacklogOfFrames() throws Exception {
        phone.newGame("classic");
        phone.touch(ACTION_DOWN, 500, 800);
        for (int move = 0; move < 20_000; move++) {
            phone.touch(ACTION_MOVE, 500 + move % 2, 800);
        }
        phone.await("the game to rest", GameThreads::areAsleep);
        assertTrue(phone.status(), phone.status().startsWith("Ready"));
    }

    @Test
    public void aHeldKeyIsOnePress() throws Exception {
        phone.startRun();
        phone.press(KEYCODE_P);
        phone.awaitStatus("Paused");
        phone.activity.dispatchKeyEvent(new KeyEvent(0, 0, KeyEvent.ACTION_DOWN, KEYCODE_SPACE, 1));
        phone.await("the game to rest", GameThreads::areAsleep);
        assertTrue(phone.status(), phone.status().startsWith("Paused"));
    }

    @Test
    public void volumeKeysAndGamepadButtonsAreLeftToAndroid() {
        for (int key : new int[] {KEYCODE_VOLUME_UP, KEYCODE_VOLUME_DOWN, KEYCODE_BUTTON_A}) {
            assertFalse(phone.activity.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, key)));
        }
        assertEquals(AudioManager.STREAM_MUSIC, phone.activity.getVolumeControlStream());
    }

    @Test
    public void backOpensTheMenuGoesUpAndLeavesOnlyFromTheTop() throws Exception {
        phone.startRun();
        phone.press(KEYCODE_BACK);
        phone.awaitStatus("Menu: Continue");
        phone.stillScreen().save("menu");
        phone.choose("Settings");
        phone.awaitStatus("Menu: Sound");
        phone.press(KEYCODE_BACK);
        phone.awaitStatus("Menu: Settings");
        assertFalse(shadowOf(phone.activity).isTaskMovedToBack());
        phone.press(KEYCODE_BACK);
        phone.await("the task to go to the back", shadowOf(phone.activity)::isTaskMovedToBack);
        assertFalse(phone.activity.isFinishing());
    }

    /** Each finger has a place of its own, far enough from the other's to make a swipe if they are mixed up. */
    private void fingers(int action, int... ids) {
        MotionEvent.PointerProperties[] properties = new MotionEvent.PointerProperties[ids.length];
        MotionEvent.PointerCoords[] places = new MotionEvent.PointerCoords[ids.length];
        for (int at = 0; at < ids.length; at++) {
            properties[at] = new MotionEvent.PointerProperties();
            properties[at].id = ids[at];
            places[at] = new MotionEvent.PointerCoords();
            places[at].x = 500;
            places[at].y = 600 + 300 * ids[at];
        }
        phone.view.dispatchTouchEvent(
                MotionEvent.obtain(0, 0, action, ids.length, properties, places, 0, 0, 1, 1, 0, 0, 0, 0));
    }
}
