# shellcheck shell=bash disable=SC2154
# The parts of the launcher that a command for a running daemon does not need, and so does not parse.

# Becomes a JVM with the options before the --, running the command after it.
z3ed_jvm() {
  local z3ed_options=() z3ed_release
  # shellcheck source=.mvn/find-java.sh
  . "$z3ed_lib/find-java.sh"
  z3ed_find_java java || exit 1
  while [[ $1 != -- ]]; do
    z3ed_options+=("$1")
    shift
  done
  shift

  # A cache holds compiled-in classes of one JDK, so it is named by that as well as by the build.
  z3ed_release=$(<"$z3ed_java/release")
  z3ed_release=${z3ed_release#*JAVA_RUNTIME_VERSION=\"}
  z3ed_cache=$z3ed_lib/$z3ed_build-${z3ed_release%%\"*}.aot
  if [[ -n $Z3ED_TRAIN ]]; then
    z3ed_options+=("-XX:AOTCacheOutput=$z3ed_cache" -XX:+UnlockDiagnosticVMOptions -XX:-AOTRecordTraining)
  elif [[ -f $z3ed_cache && $Z3ED_JAVA_OPTS != *-agent* ]]; then
    # Mapped where it was made, the cache needs no rewriting, and stays shared between processes.
    z3ed_options+=("-XX:AOTCache=$z3ed_cache" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0)
  fi

  # The bundles that always start are on the class path, where the cache can link them.
  local z3ed_jar z3ed_jars=$z3ed_lib/launcher.jar:$z3ed_lib/felix.jar
  for z3ed_jar in "$z3ed_lib"/../{libraries,bundles}/*.jar; do z3ed_jars+=:$z3ed_jar; done

  # In any other locale the JVM garbles accents in paths and arguments.
  z3ed_options+=(${LC_ALL+"-Dz3ed.LC_ALL=$LC_ALL"})
  # shellcheck disable=SC2086 # Z3ED_JAVA_OPTS holds several words.
  LC_ALL=C.UTF-8 exec "$z3ed_java/bin/java" "${z3ed_options[@]}" -XX:-UsePerfData -Xlog:disable \
    --sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true \
    -Duser.language=en '-Dpicocli.converters.excludes=java.sql.*' \
    "-Dz3ed.home=$z3ed_lib/.." "-Dz3ed.daemon=$z3ed_address" \
    $Z3ED_JAVA_OPTS -cp "$z3ed_jars" z3ed.launcher.Main "$@"
}

# Whether the arguments after $1 start with that command. A word that follows an option may be its value.
z3ed_is() {
  local z3ed_verb=$1 z3ed_after_option=''
  while shift && (($#)); do
    case $1 in
      -*=*) z3ed_after_option='' ;;
      -*) z3ed_after_option=yes ;;
      *)
        [[ "$* " != "$z3ed_verb "* ]] || return 0
        [[ -n $z3ed_after_option ]] || break
        z3ed_after_option=''
        ;;
    esac
  done
  return 1
}

# An MCP client may start its server only to probe it, which must leave no daemon behind.
z3ed_wants_no_daemon() {
  z3ed_is daemon "$@" || z3ed_is mcp "$@" || z3ed_is gui "$@" || z3ed_is collab "$@" || z3ed_is doctor "$@" || z3ed_is play "$@"
}

z3ed_run_directly() {
  [[ . -ef $PWD ]] || { echo "error: the current folder has been removed" >&2 && exit 1; }
  # With standard input closed, the JVM would read one of its own files in its place.
  { true 4<&0; } 2>/dev/null || exec 0>/dev/null
  if z3ed_is 'daemon start' "$@" && [[ " $* " != *" -h "* && " $* " != *" --help "* ]]; then
    z3ed_connect || z3ed_start_daemon
    exec 3>&-
  elif z3ed_is 'daemon serve' "$@" && z3ed_make_folder; then
    z3ed_be_daemon "$@"
  elif z3ed_is 'collab start' "$@"; then
    # The server keeps little, and its garbage dies young, so a small serial heap has short pauses.
    z3ed_jvm -XX:+UseSerialGC -Xms64m -Xmn32m -Xmx256m -XX:MaxHeapFreeRatio=50 -XX:-ShrinkHeapInSteps \
      -XX:+ExitOnOutOfMemoryError -XX:TieredStopAtLevel=1 -XX:TrimNativeHeapInterval=5000 -Djdk.nio.maxCachedBufferSize=262144 \
      -Dio.netty.leakDetection.level=disabled -Dio.netty.jfr.enabled=false -- "$@"
  elif z3ed_is gui "$@" || z3ed_is 'agent test record' "$@"; then
    # The workbench lives long, so its heap starts small whatever the machine's memory. G1, because the
    # serial collector keeps the ROMs of old edits until they fill a quarter of that memory.
    # Its work is many short tasks, which the optimising compiler holds up more than it speeds them.
    z3ed_jvm -XX:+UseG1GC -XX:G1HeapRegionSize=8m -Xms128m -XX:MaxNewSize=64m -XX:GCTimeRatio=3 \
      -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=30 -XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=45 \
      -XX:+UnlockExperimentalVMOptions -XX:G1ExpandByPercentOfAvailable=0 \
      -XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=0.1 -- "$@"
  fi
  local z3ed_pages=()
  [[ $OSTYPE != linux* ]] || z3ed_pages=(-XX:+UseTransparentHugePages)
  # One command is over too soon for the optimising compiler or reflection's method handles to pay
  # for themselves.
  z3ed_jvm -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:CompileThresholdScaling=0.3 -XX:C1MaxInlineSize=10 \
    -Djdk.reflect.useNativeAccessorOnly=true "${z3ed_pages[@]}" -- "$@"
}

z3ed_connect() {
  z3ed_knock && z3ed_admitted
}

# For a system with no /proc, or a bash before 4.4.
z3ed_read_environment() {
  z3ed_env=()
  while IFS= read -r -d '' z3ed_pair; do z3ed_env+=("$z3ed_pair"); done < <(env -0)
}

z3ed_make_folder() {
  mkdir -p "$z3ed_data/z3ed" && mkdir -m 700 "${z3ed_address%/*}"
  [[ -O ${z3ed_address%/*} && -w ${z3ed_address%/*} ]]
} 2>/dev/null

# On a full disk a claim would stay empty, and be waited for as another launcher's.
z3ed_has_room() {
  echo >"$z3ed_address.$$"
  local z3ed_failed=$?
  rm -f "$z3ed_address.$$"
  return $z3ed_failed
} 2>/dev/null

# A daemon has one umask and time zone. It sends back a caller whose are different.
z3ed_be_daemon() {
  # G1, because it gives an idle heap back. In smaller regions, each ROM would be a huge object.
  # It never marks, as that would shrink a busy heap; the daemon collects in full when it sees fit.
  # A busy heap goes at once to about half its initial size, so that commands meet no fresh pages,
  # and from there a region at a time.
  # Compiled code is never given back, so it shares one space and inlines less.
  z3ed_jvm -XX:+UseG1GC -XX:G1HeapRegionSize=8m -XX:MinHeapFreeRatio=0 -XX:MaxHeapFreeRatio=1 \
    -XX:MinHeapSize=16m -XX:InitialHeapSize=384m -XX:+UnlockExperimentalVMOptions -XX:G1ExpandByPercentOfAvailable=0 \
    -XX:-G1UseAdaptiveIHOP -XX:InitiatingHeapOccupancyPercent=100 -XX:GCTimeRatio=1 -XX:MaxNewSize=128m -XX:ParallelGCThreads=1 -XX:+AlwaysPreTouch -XX:MarkStackSize=64k \
    -XX:-SegmentedCodeCache -XX:C1MaxInlineSize=10 -XX:C1MaxInlineLevel=5 -XX:MaxInlineLevel=9 \
    -XX:FreqInlineSize=100 -XX:InlineSmallCode=1000 -XX:TrimNativeHeapInterval=2000 -Djdk.nio.maxCachedBufferSize=262144 \
    "-Dz3ed.settings=$TZ $(umask)" -- "$@"
}

# Starts the daemon, or waits for the launcher that is doing so, and connects. Fails if it cannot.
z3ed_start_daemon() {
  local z3ed_claim=$z3ed_address.starting z3ed_starter z3ed_child='' z3ed_tries
  z3ed_make_folder && z3ed_has_room || return
  for ((z3ed_tries = 0; z3ed_tries < 500; z3ed_tries++)); do
    if [[ -z $z3ed_child ]] && (set -o noclobber && echo $$ >"$z3ed_claim") 2>/dev/null; then
      if z3ed_connect; then
        rm -f "$z3ed_claim"
        return
      fi
      # The address is stale, and may lead to a stranger who keeps each caller waiting.
      rm -f "$z3ed_address"
      z3ed_spawn_daemon
      z3ed_child=$!
    fi
    sleep 0.02
    if [[ -z $z3ed_child && -e $z3ed_claim ]]; then
      # A launcher that was killed leaves its claim behind.
      { read -r z3ed_starter <"$z3ed_claim" && ! kill -0 "$z3ed_starter" && rm -f "$z3ed_claim"; } 2>/dev/null
    elif z3ed_connect; then
      [[ -z $z3ed_child ]] || rm -f "$z3ed_claim"
      return 0
    elif [[ -n $z3ed_child ]] && ! kill -0 "$z3ed_child" 2>/dev/null; then
      break
    fi
  done
  rm -f "$z3ed_claim"
  return 1
}

# It gets a process group of its own, so that Ctrl-C spares it, and none of the caller's descriptors,
# so that no pipe waits for it.
z3ed_spawn_daemon() {
  set -m
  (
    trap '' HUP
    cd / || exit
    export YAZE_APP_DATA_DIR=$z3ed_data
    for z3ed_fd in /dev/fd/*; do
      ((${z3ed_fd##*/} < 3)) || eval "exec ${z3ed_fd##*/}>&-"
    done
    [[ $Z3ED_DAEMON != lazy ]] || z3ed_be_daemon daemon serve --rounds 0
    z3ed_be_daemon daemon serve
  ) </dev/null >"$z3ed_address.log" 2>&1 &
  set +m
  disown
}

z3ed_send_input() {
  (z3ed_connect && printf '%s\0' "$z3ed_key" "$1" >&3 && exec cat >&3) <&0 >/dev/null 2>&1 &
  z3ed_input=$!
}

z3ed_vouch_for_input() {
  if wait "$z3ed_input"; then
    z3ed_input=
    printf 'whole\0' >&3
  else
    echo "error: cannot read standard input" >&2
    exit 1
  fi
}

# Waits until the daemon has stopped the command, so that nothing is written after we have gone.
z3ed_cancel() {
  trap - INT TERM
  [[ -z $z3ed_input ]] || kill "$z3ed_input" 2>/dev/null
  printf 'cancel\0' >&3
  while IFS= read -r -d '' -t 2 -u 3 z3ed_frame && [[ $z3ed_frame != [xc]* ]]; do :; done
  kill -s "$1" $$
  exit 130
} 2>/dev/null

z3ed_lost_daemon() {
  [[ -z $z3ed_input ]] || kill "$z3ed_input" 2>/dev/null
  echo "error: the daemon died while it ran this command, which was not run again" >&2
  echo "hint: the ROM is whole; \`z3ed history list\` shows whether the command changed it" >&2
  exit 1
}
