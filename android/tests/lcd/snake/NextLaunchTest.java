package lcd.snake;

import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;

/** Comes first in the process after {@link FirstLaunchTest}'s. */
@RunWith(RobolectricTestRunner.class)
public final class NextLaunchTest {
    @Rule public final Handset phone = new Handset();

    @Test
    public void aNewProcessOpensPausedWhereTheLastOneWas() throws Exception {
        phone.launch();
        assertTrue(phone.status(), phone.status().matches("Paused. Score [1-9].*"));
        phone.await("the same picture", () -> phone.screenshot().looksLike("paused"));
        phone.screenshot().save("resumed");
        phone.tap(540, 800);
        phone.awaitStatus("Playing");
    }
}
