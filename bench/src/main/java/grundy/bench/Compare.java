package grundy.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Times grundy's main jobs as whole processes, in turns with another command, so that all see the same machine. It
 * checks every answer. Peak memory comes from separate runs, and only on Linux.
 */
final class Compare {
    private static final int RUNS = 7;
    private static final String RULES = "core/src/main/resources/grundy/catalogue/";

    /** An empty answer is not checked. */
    private record Job(String label, List<String> command, String answer) {}

    private Compare() {}

    /** The arguments are the project's root, and then the command to compare with. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path root = Path.of(arguments[0]);
        List<String> other = List.of(arguments).subList(1, arguments.length);
        List<Job> jobs = List.of(
                new Job(String.join(" ", other), other, ""),
                job(root, "paper-cutting", "D(123, 1234567)", "5707485980743099"),
                job(root, "paper-cutting", "D(123, 10^18)", "3751499999999991583852500000006254613748"),
                job(root, "unbalanced-nim", "F(10^18) % 10^9", "216737278"));
        double[][] seconds = new double[jobs.size()][RUNS];
        // The first round is not counted: it may have to build grundy.
        for (int run = -1; run < RUNS; run++) {
            for (int i = 0; i < jobs.size(); i++) {
                seconds[i][Math.max(run, 0)] = time(jobs.get(i));
            }
        }
        System.out.println("median s   least s   ratio   peak MB   job");
        for (int i = 0; i < jobs.size(); i++) {
            Arrays.sort(seconds[i]);
            double median = seconds[i][RUNS / 2];
            System.out.printf(
                    Locale.ROOT,
                    "%8.3f  %8.3f  %6.2f  %8d   %s%n",
                    median,
                    seconds[i][0],
                    median / seconds[0][RUNS / 2],
                    peakKilobytes(jobs.get(i)) / 1024,
                    jobs.get(i).label);
        }
    }

    private static Job job(Path root, String game, String question, String answer) {
        String rules = root.resolve(RULES + game + ".game").toString();
        return new Job(
                game + " " + question, List.of(root.resolve("grundy").toString(), "eval", rules, question), answer);
    }

    private static double time(Job job) throws IOException, InterruptedException {
        long started = System.nanoTime();
        Process process = new ProcessBuilder(job.command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        int code = process.waitFor();
        double seconds = (System.nanoTime() - started) / 1e9;
        if (code != 0 || !(job.answer.isEmpty() || output.equals(job.answer))) {
            throw new IOException(job.label + " ended with code " + code + " and printed: " + output);
        }
        return seconds;
    }

    /** The kernel's high-water mark, read until the process ends; 0 where there is none. */
    private static long peakKilobytes(Job job) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(job.command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        long peak = 0;
        try {
            while (process.isAlive()) {
                for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
                    peak = line.startsWith("VmHWM:") ? Long.parseLong(line.replaceAll("\\D", "")) : peak;
                }
                Thread.sleep(1);
            }
        } catch (IOException endedOrNotLinux) {
            process.waitFor();
        }
        return peak;
    }
}
