# What the launchers of a checkout and of the archive share. They set $jar, $options and $cache, and then read this.

fail() {
    echo "grundy: $1" >&2
    exit 70
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || fail "needs Java 17 or later, on PATH or in JAVA_HOME"

# In a locale that knows only ASCII, Java would garble other characters in arguments and file names.
case "$*$PWD$jar" in
    *[!\ -~]*)
        case $(locale charmap 2>/dev/null) in
            '' | ANSI_X3.4-1968 | US-ASCII) export LC_ALL=C.UTF-8 ;;
        esac
        ;;
esac

# Loading classes is most of a short job, so they are archived, once for each java command and jar. The JVM ignores an
# archive that it cannot use, and an empty one marks a failed attempt.
make_archive() {
    link_classes || parse_classes || : >"$archive.$$"
    rm -f "$archive.$$.list"
    mv -f "$archive.$$" "$archive"
}

# From Java 24 on, an archive can hold classes and lambdas that are linked already. Earlier ones fail at once. With -jar
# the rehearsal would load the Vector API, which such an archive cannot hold.
link_classes() {
    "$java" -XX:AOTMode=record -XX:AOTConfiguration="$archive.$$.list" -Dgrundy.rehearse=true -cp "$jar" grundy.cli.Main &&
        "$java" -XX:AOTMode=create -XX:AOTConfiguration="$archive.$$.list" -XX:AOTCache="$archive.$$" -cp "$jar"
}

parse_classes() {
    "$java" -XX:DumpLoadedClassList="$archive.$$.list" -Dgrundy.rehearse=true -jar "$jar" &&
        "$java" -Xshare:dump -XX:SharedClassListFile="$archive.$$.list" -XX:SharedArchiveFile="$archive.$$" -cp "$jar"
}

launch() {
    # The inode and the size tell one file from another.
    archive=$cache/classes$(ls -Llin "$java" "$jar" | while read -r inode _ _ _ _ size _; do printf %s "-$inode.$size"; done).jsa
    if [ ! -f "$archive" ]; then
        { mkdir -p "$cache" && [ -w "$cache" ] && make_archive; } >/dev/null 2>&1 </dev/null || :
    fi

    terminals=
    for stream in 0 1 2; do
        if [ -t $stream ]; then terminals=$terminals$stream; fi
    done

    # Only the size of Java's heap is a hard limit. It gets 32 MB more for the program; serve limits its workers instead.
    heap=
    flag=
    for word; do
        case $flag$word in
            *=*[!0-9]* | *=???????*) ;;
            --memory=[1-9]*) [ "$1" = serve ] || heap=-Xmx$((${word#--memory=} + 32))m ;;
        esac
        flag=
        if [ "$word" = --memory ]; then flag=--memory=; fi
    done

    # shellcheck disable=SC2086 # GRUNDY_JAVA_OPTIONS holds several words.
    exec "$java" "@$options" -XX:SharedArchiveFile="$archive" -Dgrundy.terminals="$terminals" \
        ${GRUNDY_JAVA_OPTIONS:-} $heap -jar "$jar" "$@"
}
