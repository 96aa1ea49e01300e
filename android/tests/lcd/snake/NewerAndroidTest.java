package lcd.snake;

import static org.junit.Assert.assertFalse;
import static org.robolectric.Shadows.shadowOf;

import android.graphics.Insets;
import android.view.WindowInsets;
import org.junit.Rule;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;

/** What Android 8 does not have. */
@RunWith(RobolectricTestRunner.class)
public final class NewerAndroidTest {
    @Rule public final Handset phone = new Handset();

    @Test
    public void predictiveBackOpensTheMenu() throws Exception {
        // Android 16 turns this on for every app that targets it.
        RuntimeEnvironment.getApplication().getApplicationInfo().setEnableOnBackInvokedCallback(true);
        phone.launch();
        phone.newGame("classic");
        phone.view.getViewRootImpl().getOnBackInvokedDispatcher().getTopCallback().onBackInvoked();
        phone.awaitStatus("Menu");
        assertFalse(shadowOf(phone.activity).isTaskMovedToBack());
    }

    @Test
    public void theGameStaysClearOfACutOut() throws Exception {
        phone.launch();
        phone.view.dispatchApplyWindowInsets(new WindowInsets.Builder()
                .setInsets(WindowInsets.Type.displayCutout(), Insets.of(200, 0, 0, 0))
                .build());
        phone.awaitScreen("the LCD to move", screen -> screen.bounds(Screenshot.LCD).left >= 200);
    }
}
