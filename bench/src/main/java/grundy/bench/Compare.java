package grundy.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Times one group of the jobs in bench/jobs.tsv as whole processes, in turns with another command, so that all see the
 * same machine. It checks every answer. Peak memory comes from separate runs, and only on Linux.
 */
final class Compare {
    private static final int RUNS = Integer.parseInt(System.getenv().getOrDefault("RUNS", "7"));

    private static final long HUGE = 1_000_000_000_000_000_000L;
    private static final String CATALOGUE = "core/src/main/resources/grundy/catalogue/";
    private static final String CASES = "cli/src/test/resources/cases/";
    private static final Pattern DATA = Pattern.compile("\\{(heaps|tests|pairs|arcs|descents) (\\d+)}");

    /** Stands for a word that ends in .csv. A survey would go on from it, so it is deleted after each run. */
    private static final Path ROWS = Path.of(
            System.getProperty("java.io.tmpdir"),
            "grundy-bench-" + ProcessHandle.current().pid() + ".csv");

    /** Unless the answer is empty, it must be a line of the output. */
    private record Job(String label, List<String> command, String answer) {
        /** The command may end with {@code <} and a file. */
        ProcessBuilder process() {
            int redirect = command.indexOf("<");
            ProcessBuilder process = new ProcessBuilder(redirect < 0 ? command : command.subList(0, redirect))
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            return redirect < 0
                    ? process
                    : process.redirectInput(Path.of(command.get(redirect + 1)).toFile());
        }
    }

    private Compare() {}

    /** The arguments are the project's root, the group, and then the command to compare with. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> other = List.of(arguments).subList(2, arguments.length);
        List<Job> jobs = new ArrayList<>(List.of(new Job(String.join(" ", other), other, "")));
        jobs.addAll(jobsOf(Path.of(arguments[0]), arguments[1]));
        double[][] seconds = new double[jobs.size()][RUNS];
        // Not counted: it may have to build grundy.
        time(new Job("grundy games", List.of(jobs.get(1).command.get(0), "games"), ""));
        for (int run = 0; run < RUNS; run++) {
            for (int i = 0; i < jobs.size(); i++) {
                seconds[i][run] = time(jobs.get(i));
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

    private static List<Job> jobsOf(Path root, String group) throws IOException {
        List<Job> jobs = new ArrayList<>();
        for (String line : Files.readAllLines(root.resolve("bench/jobs.tsv"))) {
            List<String> fields = List.of(line.split("\t", -1));
            if (fields.get(0).equals(group)) {
                List<String> words = fields.subList(2, fields.size());
                List<String> command =
                        new ArrayList<>(List.of(root.resolve("grundy").toString()));
                for (String word : words) {
                    command.add(expanded(word, root));
                }
                jobs.add(new Job(String.join(" ", words), command, fields.get(1)));
            }
        }
        if (jobs.isEmpty()) {
            throw new IOException("bench/jobs.tsv has no group '" + group + "'");
        }
        return jobs;
    }

    private static String expanded(String word, Path root) throws IOException {
        Matcher data = DATA.matcher(word);
        if (data.find()) {
            return word.replace(
                    data.group(),
                    randomData(data.group(1), Integer.parseInt(data.group(2))).toString());
        } else if (word.startsWith("theorems/") || word.startsWith("bench/")) {
            return root.resolve(word).toString();
        } else if (word.endsWith(".game")) {
            return root.resolve((Files.exists(root.resolve(CATALOGUE + word)) ? CATALOGUE : CASES) + word)
                    .toString();
        } else if (word.endsWith(".json")) {
            Path certificate = Path.of(ROWS + "-" + word);
            certificate.toFile().deleteOnExit();
            return certificate.toString();
        }
        return word.endsWith(".csv") ? ROWS.toString() : word;
    }

    /** Seeded lines: of ten heaps up to 10,000, of a count and nine such, of two numbers up to 10^18, or arcs between as many vertices as there are lines. */
    private static Path randomData(String kind, int lines) throws IOException {
        Random random = new Random(1);
        StringBuilder text = new StringBuilder();
        for (int line = 0; line < lines; line++) {
            int from = 1 + random.nextInt(lines - 1);
            text.append(kind.equals("tests") ? "9\n" : "");
            if (kind.equals("pairs")) {
                text.append(1 + random.nextLong(HUGE))
                        .append(' ')
                        .append(1 + random.nextLong(HUGE))
                        .append('\n');
                continue;
            }
            int[] numbers = kind.equals("heaps") || kind.equals("tests")
                    ? random.ints(kind.equals("tests") ? 9 : 10, 0, 10_001).toArray()
                    : new int[] {from, random.nextInt(kind.equals("arcs") ? lines : from)};
            Arrays.stream(numbers).forEach(number -> text.append(number).append(' '));
            text.append('\n');
        }
        Path file = Files.createTempFile(kind, ".txt");
        file.toFile().deleteOnExit();
        return Files.writeString(file, text);
    }

    private static double time(Job job) throws IOException, InterruptedException {
        long started = System.nanoTime();
        Process process = job.process().start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        int code = process.waitFor();
        double seconds = (System.nanoTime() - started) / 1e9;
        Files.deleteIfExists(ROWS);
        if (code != 0 || !(job.answer.isEmpty() || output.lines().anyMatch(job.answer::equals))) {
            throw new IOException(job.label + " ended with code " + code + " and printed: " + output);
        }
        return seconds;
    }

    /** The kernel's high-water mark, read until the process ends; 0 where there is none. */
    private static long peakKilobytes(Job job) throws IOException, InterruptedException {
        Process process =
                job.process().redirectOutput(ProcessBuilder.Redirect.DISCARD).start();
        long peak = 0;
        try {
            while (process.isAlive()) {
                for (String line : Files.readAllLines(Path.of("/proc/" + process.pid() + "/status"))) {
                    peak = line.startsWith("VmHWM:") ? Long.parseLong(line.replaceAll("\\D", "")) : peak;
                }
                Thread.sleep(2);
            }
        } catch (IOException endedOrNotLinux) {
            process.waitFor();
        }
        Files.deleteIfExists(ROWS);
        return peak;
    }
}
