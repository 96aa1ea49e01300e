package lcd.snake;

import static android.view.KeyEvent.KEYCODE_DPAD_UP;
import static android.view.KeyEvent.KEYCODE_F;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.graphics.Rect;
import android.media.AudioTrack;
import android.os.Vibrator;
import android.view.View;
import android.view.WindowInsets;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.annotation.Config;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.annotation.RealObject;
import org.robolectric.shadows.ShadowAudioTrack;
import org.robolectric.shadows.ShadowSystemClock;
import org.robolectric.util.ReflectionHelpers;
import org.robolectric.util.ReflectionHelpers.ClassParameter;

/** What the game asks of the phone, and what it is told about it. */
@RunWith(RobolectricTestRunner.class)
@SuppressWarnings("deprecation")
public final class PhoneTest {
    @Rule public final Handset phone = new Handset();

    @Before
    public void launch() throws Exception {
        phone.launch();
        phone.newGame("classic");
    }

    @Test
    @Config(shadows = Speaker.class)
    public void aCrashSoundsAndVibratesAndThenTheTrackIsReleased() throws Exception {
        crash();
        assertFalse(phone.view.getKeepScreenOn());
        Vibrator vibrator = phone.activity.getSystemService(Vibrator.class);
        assertTrue(shadowOf(vibrator).getMilliseconds() > 0);
        phone.await("a tune", () -> Speaker.tracks.stream()
                .anyMatch(track -> track.getPlayState() == AudioTrack.PLAYSTATE_PLAYING));
        assertEquals(44_100, Speaker.tracks.get(0).getSampleRate());
        phone.await("every track to be released", () -> {
            ShadowSystemClock.advanceBy(Duration.ofSeconds(1));
            return Speaker.tracks.stream().allMatch(track -> track.getState() == AudioTrack.STATE_UNINITIALIZED);
        });
    }

    @Test
    public void aSharedRunCanBePasted() throws Exception {
        crash();
        phone.openMenu();
        phone.choose("Share");
        phone.await("the share sheet", () -> shadowOf(phone.activity).peekNextStartedActivity() != null);
        Intent sheet = shadowOf(phone.activity).getNextStartedActivity();
        assertEquals(Intent.ACTION_CHOOSER, sheet.getAction());
        String shared = sheet.<Intent>getParcelableExtra(Intent.EXTRA_INTENT).getStringExtra(Intent.EXTRA_TEXT);

        // A chat may add what JNI's own kind of UTF-8 spells differently.
        phone.activity.getSystemService(ClipboardManager.class)
                .setPrimaryClip(ClipData.newPlainText("", "\uD83D\uDC0D\0 " + shared));
        phone.choose("Paste");
        phone.awaitStatus("Menu: Challenge");
    }

    @Test
    public void pastingNothingSaysSo() throws Exception {
        phone.openMenu();
        phone.choose("Paste");
        phone.await("a notice", () -> phone.status().matches("Menu: Paste a code\\. .+"));
    }

    @Test
    public void fHidesTheSystemBarsAndBringsThemBack() throws Exception {
        for (boolean hidden : new boolean[] {true, false}) {
            phone.press(KEYCODE_F);
            phone.await("the bars", () ->
                    hidden == ((phone.view.getSystemUiVisibility() & View.SYSTEM_UI_FLAG_FULLSCREEN) != 0));
        }
    }

    @Test
    public void theGameStaysClearOfTheSystemBars() throws Exception {
        phone.view.dispatchApplyWindowInsets(ReflectionHelpers.callConstructor(
                WindowInsets.class, ClassParameter.from(Rect.class, new Rect(120, 500, 60, 400))));
        Rect clear = new Rect(120, 500, 1080 - 60, 2400 - 400);
        phone.awaitScreen("all to be clear of the bars", screen ->
                clear.contains(screen.bounds(Screenshot.LCD)) && clear.contains(screen.bounds(Screenshot.BUTTON)));
    }

    @Test
    public void theButtonsFollowTheDensity() throws Exception {
        int before = phone.stillScreen().bounds(Screenshot.BUTTON).height();
        RuntimeEnvironment.setQualifiers("+mdpi");
        phone.controller.configurationChange();
        phone.awaitScreen("smaller buttons", screen -> screen.bounds(Screenshot.BUTTON).height() < before / 2);
    }

    private void crash() throws Exception {
        phone.press(KEYCODE_DPAD_UP);
        phone.awaitStatus("Game over");
    }

    /** Keeps the tracks that are given a sound. */
    @Implements(AudioTrack.class)
    public static final class Speaker extends ShadowAudioTrack {
        static final List<AudioTrack> tracks = new CopyOnWriteArrayList<>();

        @RealObject private AudioTrack track;

        @Implementation
        protected int native_write_short(short[] samples, int offset, int count, int format, boolean blocking) {
            if (samples[count / 4] != 0 || samples[count / 2] != 0) {
                tracks.add(track);
            }
            return count;
        }
    }
}
