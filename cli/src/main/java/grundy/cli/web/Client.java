package grundy.cli.web;

import java.io.IOException;

/** Whoever waits for a reply. */
interface Client {
    /** Whether it has hung up, which is how a question is cancelled. */
    boolean isGone();

    void showProgress(Reply progress) throws IOException;
}
