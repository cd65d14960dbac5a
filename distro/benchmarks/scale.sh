#!/usr/bin/env bash
# Each feature through each interface, on a large input and on a tenth of it. distro/benchmark runs this, and it runs
# alone too, on the inputs that are named or else on all: hack edits proposals history links plugins.
# Exits with 1 if ten times the input takes over twelve times the time or memory. It needs python3, and 3 GiB of disk.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
dist=$root/distro/target/z3ed
[[ -x $dist/bin/z3ed ]] || "$root/z3ed" --version >/dev/null
# shellcheck source=.mvn/find-java.sh
. "$root/.mvn/find-java.sh"
z3ed_find_java javac

work=$(mktemp -d)
export YAZE_APP_DATA_DIR=$work/data PATH=$dist/bin:$PATH
unset Z3ED_DAEMON Z3ED_JAVA_OPTS Z3ED_ROM YAZE_LOG_LEVEL YAZE_AI_PROVIDER
trap 'z3ed daemon stop >/dev/null; rm -rf "$work"' EXIT
cd "$work"
gzip -dc "$root/testkit/src/main/resources/z3ed/testkit/packed.sfc.gz" >fixture.sfc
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
