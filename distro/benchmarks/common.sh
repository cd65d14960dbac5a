# shellcheck shell=bash disable=SC2034,SC2154
# What every benchmark starts with: the build on the path, and a new folder that has the packed ROM and all data.
# The script sets root first, and removes $work when it exits.

dist=$root/distro/target/z3ed
[[ -x $dist/bin/z3ed ]] || "$root/z3ed" --version >/dev/null
# shellcheck source=.mvn/find-java.sh
. "$root/.mvn/find-java.sh"
z3ed_find_java javac

work=$(mktemp -d)
export LC_NUMERIC=C YAZE_APP_DATA_DIR=$work/data PATH=$dist/bin:$PATH
unset Z3ED_DAEMON Z3ED_JAVA_OPTS Z3ED_ROM YAZE_LOG_LEVEL
cd "$work" || exit
gzip -dc "$root/testkit/src/main/resources/z3ed/testkit/packed.sfc.gz" >fixture.sfc
missed=0 child=''

# Prints the median of the numbers in the file $1, and removes it.
median() {
  sort -g "$1" | awk '{ all[NR] = $1 } END { printf "%.1f", all[int((NR + 1) / 2)] }'
  rm "$1"
}

# Prints a row, and whether the figure $2 is below the limit $3.
judge() {
  local verdict=met
  awk "BEGIN { exit !($2 < $3) }" || { verdict=MISSED && missed=1; }
  printf '%-44s %8s %-4s under %-5s %s\n' "$1" "$2" "$4" "$3" "$verdict"
}

# Starts a command in the background, with its output in the file log, and sets child.
launch() {
  : >log
  "$@" >>log 2>&1 &
  child=$!
}

quit() {
  kill "$child"
  wait "$child" || true
  child=''
}

# Waits for the child to log what the pattern $1 fits, and prints the number after each such place.
logged() {
  local tries
  for ((tries = 0; tries < 600; tries++)); do
    if grep -q "$1" log; then
      sed -n "s|.*$1\([0-9.]*\).*|\1|p" log
      return
    fi
    kill -0 "$child" 2>/dev/null || break
    sleep 0.2
  done
  echo "error: '$1' was never logged" >&2
  cat log >&2
  return 1
}
