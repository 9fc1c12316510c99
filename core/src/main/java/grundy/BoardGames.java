package grundy;

import grundy.board.BoardGame;
import grundy.internal.boards.Chomp;
import grundy.internal.boards.Cram;
import grundy.internal.boards.NodeKayles;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URISyntaxException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the games that are written in Java: grundy's own, and those on the thread's context class path. */
final class BoardGames {
    private BoardGames() {}

    static List<BoardGame<?>> builtIn() {
        return List.of(new Chomp(), new Cram(), new NodeKayles(List.of()));
    }

    /** By its name in the catalogue, or by that of its class. */
    static @Nullable BoardGame<?> find(String name) {
        return Stream.<Supplier<List<BoardGame<?>>>>of(BoardGames::builtIn, BoardGames::usersOwn)
                .flatMap(games -> games.get().stream())
                .filter(game -> game.name().equals(name))
                .findFirst()
                .orElseGet(() -> name.matches("[\\w.$]+") ? load(name) : null);
    }

    /** Those that are declared as services, and those that lie as class files at the top of a folder on the path. */
    static List<BoardGame<?>> usersOwn() {
        Map<String, BoardGame<?>> games = new TreeMap<>();
        try {
            for (BoardGame<?> game : ServiceLoader.load(BoardGame.class)) {
                games.put(game.getClass().getName(), game);
            }
        } catch (ServiceConfigurationError broken) {
            throw new BadInputException("cannot load a game from the class path: " + broken.getMessage());
        }
        for (File folder : folders()) {
            for (String file : Objects.requireNonNullElse(folder.list(), new String[0])) {
                if (file.matches("\\w+\\.class")) {
                    games.computeIfAbsent(file.substring(0, file.indexOf('.')), BoardGames::load);
                }
            }
        }
        return List.copyOf(games.values());
    }

    private static List<File> folders() {
        try {
            List<File> folders = new ArrayList<>();
            for (URL root : Collections.list(loader().getResources(""))) {
                if (root.getProtocol().equals("file")) {
                    folders.add(new File(root.toURI()));
                }
            }
            return folders;
        } catch (IOException | URISyntaxException unreadable) {
            throw new BadInputException("cannot read the class path: " + unreadable.getMessage());
        }
    }

    /** Null if there is no such class, or it is no game. A class that is no game is not initialised. */
    private static @Nullable BoardGame<?> load(String className) {
        Class<?> type;
        try {
            type = Class.forName(className, false, loader());
        } catch (ClassNotFoundException | LinkageError notLoadable) {
            return null;
        }
        if (!BoardGame.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
            return null;
        }
        try {
            return (BoardGame<?>) type.getConstructor().newInstance();
        } catch (InvocationTargetException | ExceptionInInitializerError failed) {
            throw new BadInputException("the constructor of " + className + " failed: " + failed.getCause());
        } catch (ReflectiveOperationException hidden) {
            throw new BadInputException("the game " + className
                    + " must be a public class with a public constructor that takes no arguments");
        }
    }

    private static ClassLoader loader() {
        return Objects.requireNonNullElse(
                Thread.currentThread().getContextClassLoader(), BoardGames.class.getClassLoader());
    }
}
