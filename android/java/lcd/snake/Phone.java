package lcd.snake;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioAttributes;
import android.media.AudioFormat;
import android.media.AudioTrack;
import android.os.Handler;
import android.os.HandlerThread;
import android.os.Looper;
import android.os.VibrationEffect;
import android.os.Vibrator;
import android.util.Log;

/**
 * What Rust asks of Android, on the game's thread. See src/shell/android/phone.rs.
 *
 * <p>Nothing here may wait for the main thread, which may be waiting for the game.
 */
final class Phone {
    static final Phone INSTANCE = new Phone();

    /** A wireless headset plays a tune this much later, at the most. */
    private static final int SOUND_LAG_MILLIS = 1000;

    /** The latest to have had a surface. */
    private volatile GameView view;
    private volatile ClipboardManager clipboard;

    private final AudioAttributes game = new AudioAttributes.Builder()
            .setUsage(AudioAttributes.USAGE_GAME)
            .setContentType(AudioAttributes.CONTENT_TYPE_SONIFICATION)
            .build();
    private final Handler main = new Handler(Looper.getMainLooper());
    /** Starting a sound can take longer than a frame. */
    private final Handler speaker;

    private Phone() {
        HandlerThread thread = new HandlerThread("speaker");
        thread.start();
        speaker = new Handler(thread.getLooper());
    }

    /** Called on the main thread: Android 8 makes a ClipboardManager only on a thread with a Looper. */
    void attach(GameView shown) {
        view = shown;
        clipboard = activity().getSystemService(ClipboardManager.class);
    }

    String folder() {
        return activity().getFilesDir().getPath();
    }

    /** Null if it holds no text. */
    String clipboard() {
        ClipData clip = clipboard.getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        return text == null ? null : text.toString();
    }

    void announce(boolean live, String status) {
        main.post(new Runnable() {
            @Override
            public void run() {
                view.setKeepScreenOn(live);
                view.setContentDescription(status);
            }
        });
    }

    void play(short[] samples, int rate) {
        speaker.post(new Runnable() {
            @Override
            public void run() {
                try {
                    playNow(samples, rate);
                } catch (RuntimeException noSound) {
                    Log.w("LCD Snake", "Playing on in silence", noSound);
                }
            }
        });
    }

    /** A track lasts for one tune, so that silence costs nothing. */
    private void playNow(short[] samples, int rate) {
        AudioTrack track = new AudioTrack.Builder()
                .setAudioAttributes(game)
                .setAudioFormat(new AudioFormat.Builder()
                        .setEncoding(AudioFormat.ENCODING_PCM_16BIT)
                        .setChannelMask(AudioFormat.CHANNEL_OUT_MONO)
                        .setSampleRate(rate)
                        .build())
                .setTransferMode(AudioTrack.MODE_STATIC)
                .setBufferSizeInBytes(2 * samples.length)
                .build();
        speaker.postDelayed(new Runnable() {
            @Override
            public void run() {
                track.release();
            }
        }, 1000L * samples.length / rate + SOUND_LAG_MILLIS);
        track.write(samples, 0, samples.length);
        track.play();
    }

    /** What replaces this call needs Android 13. */
    @SuppressWarnings("deprecation")
    void vibrate(int millis) {
        activity().getSystemService(Vibrator.class)
                .vibrate(VibrationEffect.createOneShot(millis, VibrationEffect.DEFAULT_AMPLITUDE), game);
    }

    void share(String text) {
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        main.post(new Runnable() {
            @Override
            public void run() {
                try {
                    activity().startActivity(Intent.createChooser(send, null));
                } catch (RuntimeException noSheet) {
                    Log.w("LCD Snake", "Cannot share", noSheet);
                }
            }
        });
    }

    void toggleFullScreen() {
        main.post(new Runnable() {
            @Override
            public void run() {
                view.toggleFullScreen();
            }
        });
    }

    void leave() {
        activity().moveTaskToBack(true);
    }

    private Activity activity() {
        return (Activity) view.getContext();
    }
}
