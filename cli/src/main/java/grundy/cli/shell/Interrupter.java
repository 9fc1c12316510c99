package grundy.cli.shell;

import java.util.function.IntSupplier;

/** Interrupts the thread that made it, but only during one piece of work: a late signal must not stop the next. */
final class Interrupter {
    private final Thread thread = Thread.currentThread();
    private boolean over;

    synchronized void interrupt() {
        if (!over) {
            thread.interrupt();
        }
    }

    int during(IntSupplier work) {
        try {
            return work.getAsInt();
        } finally {
            synchronized (this) {
                over = true;
                Thread.interrupted();
            }
        }
    }
}
