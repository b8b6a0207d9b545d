# shellcheck shell=sh disable=SC2154
# What the launcher of the source tree and that of the archive share. They set these, and then read this file:
#   support  holds the folders jvm and training
#   jars     holds the folders core, layout and server
#   cache    is where class archives and the lock go

main=dev.everypath.cli.internal.Main
core=$jars/core

fail() {
    echo "everypath: $1" >&2
    exit 70
}

java=$(command -v "${JAVA_HOME:+$JAVA_HOME/bin/}java") || fail "cannot find java; install JDK 17 or later"

# In the C locale, Java cannot open a file whose name is not ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# An older JVM would exit with 1, which reads as a violation.
refuse_old_java() {
    case $("$java" -version 2>&1 </dev/null) in
        *'version "'[19][.\"-]* | *'version "1'[0-6][.\"-]*) fail "$java is too old; set JAVA_HOME to JDK 17 or later" ;;
    esac
}

try_lock() {
    if owner=$(readlink "$cache/lock") && ! kill -0 "$owner" 2>/dev/null; then
        rm -f "$cache/lock"
    fi
    ln -s $$ "$cache/lock" 2>/dev/null || return
    trap 'rm -f "$cache/lock" "$cache/$$".*' EXIT
    trap 'exit 130' HUP INT TERM
}

unlock() {
    trap - EXIT HUP INT TERM
    rm -f "$cache/lock" "$cache/$$".*
}

# A class archive fits one JVM and one set of jars, so it is named after them. $1 is whatever else tells builds apart.
name_archive() {
    sum=$(LC_ALL=C TZ=UTC0 ls -lLn "$java" "$jars"/core/*.jar) || fail "cannot read the jars in $jars"
    sum=$(printf '%s' "$sum${1:-}" | cksum)
    archive=$cache/classes-${sum%%[!0-9]*}.jsa
}

# Lists the classes that one check loads. The models are too small to be shared among workers unasked.
train() {
    "$java" -XX:DumpLoadedClassList="$cache/$$.loaded" -XX:TieredStopAtLevel=1 \
        -Deverypath.interpret=small -Deverypath.share=eagerly -cp "$core/*" $main check "$@" >/dev/null
    sed -e '/ source: /d' -e 's/ id: .*//' "$cache/$$.loaded"
}

# An archive of the classes that checks load makes them start sooner. An empty one says that this JVM cannot make any.
make_archive() {
    find "$cache/" -maxdepth 1 -name 'classes-[0-9]*' -mtime +30 -exec rm -rf {} +
    training=$support/training
    {
        train "$training/buffer.pnml" --sweep --reach 'full == 2' --invariant 'full < 2' --budget-states 100
        train "$training/buffer.json" --json --properties "$training/formulas.xml" --skip safe --workers 1
        train "$training/buffer.pml" --json -D SLOTS=2 --only deadlock,assert --sweep --reduce none --workers 1
        train "$training/buffer.pml" --invariant 'taken < 2' --workers 2
        train "$training/buffer.pml" --json --ltl 'G F taken > 0' --only ltl1 --workers 2
        train "$training/turns.pml" --json --ltl='G F turn == 0'
        train "$training/Buffer.java" --json --arg 2 --reduce none --only deadlock,neverFull
    } </dev/null 2>/dev/null | awk '!seen[$0]++' >"$cache/$$.classes"
    if "$java" -Xshare:dump -XX:SharedClassListFile="$cache/$$.classes" -XX:SharedArchiveFile="$cache/$$.jsa" \
        -cp "$core/*" </dev/null >"$cache/archive.log" 2>&1; then
        mv -f "$cache/$$.jsa" "$archive"
    else
        touch "$archive"
    fi
}

# JAVA_OPTS, and then EVERYPATH_JAVA_OPTS, come last and so override the launcher's settings.
# shellcheck disable=SC2086
launch() {
    own="${JAVA_OPTS:-} ${EVERYPATH_JAVA_OPTS:-}"
    given="$own ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-}"
    options=
    case $given in *-XX:+Use*GC*) ;; *) options=-XX:+UseParallelGC ;; esac
    # Nearly all that is allocated survives, so a large young generation only adds pages to touch and copy.
    case $given in *-Xm[nsx]* | *RAM* | *HeapSize* | *NewSize*) ;; *) options="$options -XX:MaxNewSize=48m" ;; esac
    pages=/sys/kernel/mm/transparent_hugepage/enabled
    if [ -r $pages ] && read -r modes <$pages; then
        case $modes in *'[never]'*) ;; *) options="$options -XX:+UseTransparentHugePages" ;; esac
    fi
    if [ -t 2 ] && [ "${TERM:-}" != dumb ]; then
        options="$options -Deverypath.terminal=true"
    fi

    # Other commands start sooner without these jars, and a model keeps its own Guava and Jackson.
    classpath="$core/*"
    case " $* " in
        " graph "*) classpath="$classpath:$jars/layout/*" ;;
        " serve "* | " mcd serve "* | " prove "* | " coverage "* | *" --receipt"* | *" --since"*)
            classpath="$classpath:$jars/server/*"
            ;;
    esac

    # A JVM that cannot start exits with 1 too. But a trial would wait for a debugger as well.
    set -f
    case $given in *jdwp*) debugged=true ;; *) debugged=false ;; esac
    if [ "$own" != " " ] && ! $debugged && ! complaint=$("$java" "@$support/jvm/options" $options $own -version 2>&1); then
        printf 'everypath: java refuses the options in JAVA_OPTS or EVERYPATH_JAVA_OPTS:\n%s\n' "$complaint" >&2
        exit 2
    fi
    set -- -XX:CompileCommandFile="$support/jvm/compiler-hints" "@$support/jvm/options" $options $own -cp "$classpath" $main "$@"
    # Naming a missing archive would turn off the JDK's own.
    if [ -s "${archive:-}" ]; then
        exec "$java" -XX:SharedArchiveFile="$archive" "$@"
    fi
    exec "$java" "$@"
}
