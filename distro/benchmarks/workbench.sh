#!/usr/bin/env bash
# The workbench and its harness. distro/benchmark runs this, and it runs alone too. Exits with 1 if a target is missed.
# With Xvfb installed the workbench has a real window there; otherwise it runs off screen.
set -euo pipefail
export LC_NUMERIC=C

root=$(cd "$(dirname "$0")/../.." && pwd)
launches=$(((${RUNS:-31} + 5) / 6))
dist=$root/distro/target/z3ed
[[ -x $dist/bin/z3ed ]] || "$root/z3ed" --version >/dev/null
# shellcheck source=distro/benchmarks/figures.sh
. "$root/distro/benchmarks/figures.sh"
# shellcheck source=.mvn/find-java.sh
. "$root/.mvn/find-java.sh"
z3ed_find_java javac

work=$(mktemp -d)
export YAZE_APP_DATA_DIR=$work/data Z3ED_DAEMON=off PATH=$dist/bin:$PATH
unset Z3ED_JAVA_OPTS Z3ED_ROM YAZE_LOG_LEVEL
workbench='' screen=''
trap 'kill $workbench $screen 2>/dev/null || true; wait; rm -rf "$work"' EXIT
cd "$work"
gzip -dc "$root/testkit/src/main/resources/z3ed/testkit/packed.sfc.gz" >fixture.sfc

# shellcheck source=distro/benchmarks/probe.sh
. "$root/distro/benchmarks/probe.sh"

where="off screen" mode=--headless
if command -v Xvfb >/dev/null; then
  exec 4< <(exec Xvfb -displayfd 1 -screen 0 1600x1000x24 -nolisten tcp 2>/dev/null)
  screen=$!
  read -r -u 4 number
  export DISPLAY=:$number
  where="in a window on Xvfb" mode=''
fi

launch() {
  : >log
  LAUNCHED=$(python3 -c 'import time; print(int(time.time() * 1000))') z3ed gui --rom fixture.sfc $mode "$@" 2>>log &
  workbench=$!
}

quit() {
  kill "$workbench"
  wait "$workbench" || true
  workbench=''
}

# Waits for the workbench to log a line that starts with $1, and prints the number after that.
logged() {
  local tries
  for ((tries = 0; tries < 600; tries++)); do
    if grep -q "^$1" log; then
      sed -n "s/^$1\([0-9.]*\).*/\1/p" log
      return
    fi
    kill -0 "$workbench" 2>/dev/null || break
    sleep 0.2
  done
  echo "error: the workbench never logged '$1'" >&2
  cat log >&2
  return 1
}

click() {
  z3ed agent test call Click "{\"target\": \"$1\"}" --port "$port" >answer || { cat answer >&2 && return 1; }
}

printf '\n%s\n%s\n' "The workbench, $where. Steps are timed by a gRPC client in another process." \
  "yaze's 160 ms a click and 1-2 s a workflow are figures from its design documents, not measured here."
for ((run = 0; run < launches; run++)); do
  launch
  logged "first map: " >>firsts
  quit
done
judge "The first map on screen, from launch" "$(median firsts)" 2000 ms

launch --enable-test-harness --test-harness-port 0
port=$(logged "The harness listens on 127.0.0.1:")
logged "first map: " >/dev/null
for step in click workflow paint; do
  z3ed probe steps "$step" --port "$port" >"$step.ms"
done
judge "A click on a tool (yaze: 160)" "$(median click.ms)" 5 ms
judge "Click, wait and assert (yaze: 1000-2000)" "$(median workflow.ms)" 50 ms
printf '%-44s %8s ms\n' "A click that paints a tile into the ROM" "$(median paint.ms)"

for zoom in 1.0 0.25; do
  click "menu:Debug→Pan at $zoom"
  logged "frame at $zoom: " >frames
  judge "A frame of panning, zoom $zoom" "$(median frames)" 16 ms
done

for editor in Dungeon Palette Graphics Message Overworld Overworld/Toolset/button:Tile16Editor; do
  [[ $editor == *:* ]] || editor=button:$editor
  click "$editor"
done
judge "Resident after all that, every editor open" "$(($(ps -o rss= -p "$workbench") / 1024))" 512 MiB
quit

if [[ -z $mode ]]; then
  launch --headless --enable-test-harness --test-harness-port 0
  port=$(logged "The harness listens on 127.0.0.1:")
  logged "first map: " >/dev/null
  z3ed probe steps click --port "$port" >click.ms
  judge "A click on a tool, off screen" "$(median click.ms)" 5 ms
  quit
fi
exit "$missed"
