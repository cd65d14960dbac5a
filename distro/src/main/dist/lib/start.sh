# shellcheck shell=bash disable=SC2154
# The parts of the launcher that a command for a running daemon does not need, and so does not parse.

# Becomes a JVM with the options in the file jvm/$1 and those before the --, running the command after it.
z3ed_jvm() {
  local z3ed_kind=$1 z3ed_options=() z3ed_separator=: z3ed_own=$z3ed_address z3ed_jdk z3ed_jars z3ed_path
  while shift && [[ $1 != -- ]]; do z3ed_options+=("$1"); done
  shift
  if [[ -n $z3ed_windows ]]; then
    z3ed_lib=$(cygpath -m "$z3ed_lib") z3ed_own=$(cygpath -m "$z3ed_data")/z3ed/cache/$z3ed_build z3ed_separator=';'
    # git's name for a file that is not there has to arrive as it is.
    export MSYS2_ARG_CONV_EXCL=/dev/null
  fi
  z3ed_choose_java

  # The bundles that always start are on the class path, where the cache can link them.
  z3ed_jars=("$z3ed_lib"/{launcher,felix}.jar "$z3ed_lib"/../{libraries,bundles}/*.jar)
  printf -v z3ed_path "%s$z3ed_separator" "${z3ed_jars[@]}"
  # In any other locale the JVM garbles accents in paths and arguments.
  z3ed_options+=(${LC_ALL+"-Dz3ed.LC_ALL=$LC_ALL"} "-Dz3ed.home=$z3ed_lib/.." -cp "${z3ed_path%?}")
  if [[ -n $Z3ED_TRAIN ]]; then
    LC_ALL=C.UTF-8 exec "$z3ed_java/bin/java" "${z3ed_options[@]}" z3ed.launcher.Training "$z3ed_lib/$z3ed_build-$z3ed_jdk.aot"
  fi
  z3ed_choose_cache "$@"

  # shellcheck disable=SC2086 # Z3ED_JAVA_OPTS holds several words.
  LC_ALL=C.UTF-8 exec "$z3ed_java/bin/java" "@$z3ed_lib/jvm/all" "@$z3ed_lib/jvm/$z3ed_kind" "${z3ed_options[@]}" \
    "-Dz3ed.daemon=$z3ed_address" $Z3ED_JAVA_OPTS z3ed.launcher.Main "$@"
}

# Sets z3ed_java to its folder, and z3ed_jdk to a name for it.
z3ed_choose_java() {
  z3ed_java=$z3ed_lib/../runtime z3ed_jdk=runtime
  [[ ! -d $z3ed_java ]] || return 0
  # shellcheck source=.mvn/find-java.sh
  . "$z3ed_lib/find-java.sh"
  z3ed_find_java java || exit 1
  z3ed_jdk=$(<"$z3ed_java/release")
  z3ed_jdk=${z3ed_jdk#*JAVA_RUNTIME_VERSION=\"}
  z3ed_jdk=${z3ed_jdk%%\"*}
}

# A cache holds compiled-in classes of one build and one JDK. The user's own comes before the build's.
z3ed_choose_cache() {
  local z3ed_jar z3ed_cache=$z3ed_own-$z3ed_jdk.aot
  [[ -O $z3ed_cache ]] || z3ed_cache=$z3ed_lib/$z3ed_build-$z3ed_jdk.aot
  # Not every JDK notices that a jar has changed, and it would run the old classes.
  for z3ed_jar in "${z3ed_jars[@]}"; do [[ ! $z3ed_jar -nt $z3ed_cache ]] || z3ed_cache=''; done
  [[ -z $z3ed_cache || $Z3ED_JAVA_OPTS == *-agent* ]] || z3ed_options+=("-XX:AOTCache=$z3ed_cache" -Dz3ed.cached=true)

  [[ -n $z3ed_own && -z $Z3ED_JAVA_OPTS && $Z3ED_DAEMON != off && $Z3ED_DAEMON != lazy ]] || return 0
  # The doctor changes nothing.
  ! z3ed_is doctor "$@" || return 0
  if [[ -n $z3ed_windows || -O ${z3ed_own%/*} ]] || { [[ -z $z3ed_cache ]] && z3ed_make_folder; }; then
    z3ed_options+=("-Dz3ed.train=$z3ed_own-$z3ed_jdk.aot")
  fi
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
    z3ed_jvm server -- "$@"
  elif z3ed_is gui "$@" || z3ed_is 'agent test record' "$@"; then
    z3ed_jvm workbench -- "$@"
  elif [[ $OSTYPE == linux* ]]; then
    z3ed_jvm command -XX:+UseTransparentHugePages -- "$@"
  fi
  z3ed_jvm command -- "$@"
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
  [[ -n $z3ed_address ]] || return
  mkdir -p "$z3ed_data/z3ed" && mkdir -m 700 "${z3ed_address%/*}"
  [[ -O ${z3ed_address%/*} && -w ${z3ed_address%/*} ]]
} 2>/dev/null

# On a full disk a claim would stay empty, and be waited for as another launcher's.
z3ed_has_room() {
  local z3ed_failed=0
  echo >"$z3ed_address.$$" || z3ed_failed=1
  rm -f "$z3ed_address.$$"
  return $z3ed_failed
} 2>/dev/null

# A daemon has one umask and time zone. It sends back a caller whose are different.
z3ed_be_daemon() {
  z3ed_jvm daemon "-Dz3ed.settings=$TZ $(umask)" -- "$@"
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
