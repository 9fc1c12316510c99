package grundy.internal.survey;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Tells texts apart by SHA-256. Survey files hold the results, so they must never change. */
final class Digest {
    private Digest() {}

    /** The first {@code bytes} of the hash, in hexadecimal. Each text goes in as UTF-8, followed by a zero. */
    static String of(int bytes, Iterable<String> texts) {
        try {
            MessageDigest hash = MessageDigest.getInstance("SHA-256");
            for (String text : texts) {
                hash.update(text.getBytes(StandardCharsets.UTF_8));
                hash.update((byte) 0);
            }
            return HexFormat.of().formatHex(hash.digest(), 0, bytes);
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
