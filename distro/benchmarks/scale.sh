#!/usr/bin/env bash
# Each feature through each interface, on a large input and on a tenth of it. distro/benchmark runs this, and it runs
# alone too, on the inputs that are named or else on all: hack edits proposals history links plugins.
# Exits with 1 if ten times the input takes over twelve times the time or memory. It needs python3, and 3 GiB of disk.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=distro/benchmarks/common.sh
. "$root/distro/benchmarks/common.sh"

unset YAZE_AI_PROVIDER
trap 'z3ed daemon stop >/dev/null; rm -rf "$work"' EXIT
# shellcheck source=distro/benchmarks/probe.sh
. "$root/distro/benchmarks/probe.sh"

mkdir sources
for number in {0..49}; do
  mkdir "sources/$number"
  sed "s/NUMBER/$number/g" "$root/distro/benchmarks/scale/Plugin.java.in" >"sources/$number/Plugin.java"
done
compile -d classes sources/*/Plugin.java

z3ed daemon start >/dev/null
python3 -B "$root/distro/benchmarks/scale/main.py" "$@"
