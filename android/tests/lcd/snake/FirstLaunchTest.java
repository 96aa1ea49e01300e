package lcd.snake;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import android.graphics.Rect;
import java.nio.file.Files;
import java.util.zip.CRC32;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;

/** Needs a process to itself, and leaves a run for {@link NextLaunchTest}. */
@RunWith(RobolectricTestRunner.class)
public final class FirstLaunchTest {
    @Rule public final Handset phone = new Handset();

    @Test
    public void aColdStartFillsTheScreenSwipesFindFoodAndHomeSaves() throws Exception {
        // On so small a board, with no walls, sweeping row after row soon finds the food.
        Files.writeString(Handset.FILES.resolve("scores.txt"),
                line("lcd-snake 1 1") + line("settings wrap 1 6x6 fast green on on on"));
        phone.launch();
        phone.awaitStatus("Ready");
        Screenshot start = phone.stillScreen();
        start.save("cold-start");
        Rect lcd = start.bounds(Screenshot.LCD);
        assertTrue(lcd.toString(), lcd.width() > 1080 * 0.8);
        assertFalse(Files.exists(Handset.RUN));

        phone.await("a food to be eaten", () -> {
            phone.swipe(0, -200);
            phone.swipe(200, 0);
            Thread.sleep(1000); // About a row. If it is less, the search only takes longer.
            return phone.status().matches("Playing. Score [1-9].*");
        });

        phone.home();
        phone.awaitStatus("Paused");
        phone.reopen();
        phone.stillScreen().save("paused");
    }

    private static String line(String fields) {
        CRC32 sum = new CRC32();
        sum.update(fields.getBytes());
        return String.format("%s %08x\n", fields, sum.getValue());
    }
}
