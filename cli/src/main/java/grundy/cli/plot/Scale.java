package grundy.cli.plot;

import java.math.BigInteger;

/** Gives each integer of an interval an equal share of the pixels between two edges. */
record Scale(Interval interval, double from, double to) {
    /** The middle of its share. */
    double pixel(BigInteger number) {
        return from + (interval.offset(number) + 0.5) * step();
    }

    /** Negative on a vertical axis. */
    double step() {
        return (to - from) / interval.count();
    }

    double length() {
        return Math.abs(to - from);
    }

    Figure.Axis asAxis(String variable) {
        return new Figure.Axis(
                variable,
                interval.least,
                interval.greatest,
                pixel(interval.least),
                pixel(interval.greatest),
                Math.abs(step()));
    }
}
