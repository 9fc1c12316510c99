/** The local server: its page, its guards, and the processes that answer for it. */
@NullMarked
package grundy.cli.web;

import org.jspecify.annotations.NullMarked;
