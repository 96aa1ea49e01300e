package lcd.snake;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The threads that Rust has started, as Linux sees them. */
final class GameThreads {
    /** Longer than the slowest step, and than a blink. */
    private static final int WATCH_MILLIS = 400;

    private GameThreads() {}

    /** Whether none of them runs, even for an instant, while it is watched. */
    static boolean areAsleep() throws Exception {
        List<String> before = states();
        Thread.sleep(WATCH_MILLIS);
        return !before.isEmpty() && before.equals(states())
                && before.stream().allMatch(state -> state.startsWith("S"));
    }

    /** A thread with no name of its own has that of the one that started it, which is the tests' own. */
    private static List<String> states() throws IOException {
        Path self = Path.of("/proc/thread-self").toRealPath();
        String name = Files.readString(self.resolve("comm"));
        List<String> states = new ArrayList<>();
        for (File task : self.getParent().toFile().listFiles()) {
            Path thread = task.toPath();
            try {
                if (!thread.equals(self) && Files.readString(thread.resolve("comm")).equals(name)) {
                    // The state, and the times that it has been switched in.
                    states.add(Files.readString(thread.resolve("status"))
                            .replaceFirst("(?s).*State:\\s(\\w).*\nvoluntary_ctxt_switches", "$1"));
                }
            } catch (IOException ended) {
                // One of the JVM's own: the game's never end.
            }
        }
        return states;
    }
}
