#!/usr/bin/env bash
# The workbench and its harness. distro/benchmark runs this, and it runs alone too. Exits with 1 if a target is missed.
# With Xvfb installed the workbench has a real window there; otherwise it runs off screen.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
launches=$(((${RUNS:-31} + 5) / 6))
# shellcheck source=distro/benchmarks/common.sh
. "$root/distro/benchmarks/common.sh"

export Z3ED_DAEMON=off
screen=''
trap 'kill $child $screen 2>/dev/null || true; wait; rm -rf "$work"' EXIT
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

start() {
  LAUNCHED=$(python3 -c 'import time; print(int(time.time() * 1000))') launch z3ed gui --rom fixture.sfc $mode "$@"
}

start_with_harness() {
  start "$@" --enable-test-harness --test-harness-port 0
  port=$(logged "The harness listens on 127.0.0.1:")
  logged "first map: " >/dev/null
}

click() {
  z3ed agent test call Click "{\"target\": \"$1\"}" --port "$port" >answer || { cat answer >&2 && return 1; }
}

printf '\n%s\n%s\n' "The workbench, $where. Steps are timed by a gRPC client in another process." \
  "yaze's 160 ms a click and 1-2 s a workflow are figures from its design documents, not measured here."
for ((run = 0; run < launches; run++)); do
  start
  logged "first map: " >>firsts
  quit
done
judge "The first map on screen, from launch" "$(median firsts)" 2000 ms

start_with_harness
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
judge "Resident after all that, every editor open" "$(($(ps -o rss= -p "$child") / 1024))" 512 MiB
quit

if [[ -z $mode ]]; then
  start_with_harness --headless
  z3ed probe steps click --port "$port" >click.ms
  judge "A click on a tool, off screen" "$(median click.ms)" 5 ms
  quit
fi
exit "$missed"
