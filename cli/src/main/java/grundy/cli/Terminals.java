package grundy.cli;

import org.jspecify.annotations.Nullable;

/** Which of the standard streams are terminals, and whether those may show colour. */
record Terminals(boolean input, boolean output, boolean error, boolean colour) {
    /** Java cannot tell this for each stream, so the launcher lists their numbers. Without it, all or none are. */
    static Terminals ofProcess() {
        String listed = System.getProperty("grundy.terminals");
        return of(
                listed != null ? listed : hasConsole() ? "012" : "", System.getenv("TERM"), System.getenv("NO_COLOR"));
    }

    /** From Java 22 to 24 there is a console even on a pipe. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        int java = Runtime.version().feature();
        return (java < 22 || java > 24) && System.console() != null;
    }

    static Terminals of(String numbers, @Nullable String type, @Nullable String noColour) {
        boolean capable = type != null && !type.isEmpty() && !type.equals("dumb");
        return new Terminals(
                numbers.contains("0"),
                capable && numbers.contains("1"),
                capable && numbers.contains("2"),
                noColour == null || noColour.isEmpty());
    }

    boolean coloursOutput() {
        return output && colour;
    }

    boolean coloursError() {
        return error && colour;
    }
}
