#!/usr/bin/env bash
# The collaboration server. distro/benchmark runs this, and it runs alone too. Exits with 1 if a target is missed.
# With Z3ED_PEER_SERVER set to yaze-server's server.js, that takes the same load; otherwise recorded figures stand in.
set -euo pipefail

root=$(cd "$(dirname "$0")/../.." && pwd)
seconds=$(((${RUNS:-31} + 2) / 3))
peer=${Z3ED_PEER_SERVER:-}
[[ ! -d $peer ]] || peer=$peer/server.js
[[ -z $peer || $peer == /* ]] || peer=$PWD/$peer
[[ -z $peer || -f $peer ]] || { echo "error: Z3ED_PEER_SERVER names no server: $peer" >&2 && exit 1; }
# shellcheck source=distro/benchmarks/common.sh
. "$root/distro/benchmarks/common.sh"

export Z3ED_DAEMON=off
unset Z3ED_DB SQLITE_DB_PATH TLS_CERT TLS_KEY
export ENABLE_AI_AGENT=false RATE_LIMIT_MAX_MESSAGES=1000000000 JOIN_LIMIT_MAX_ATTEMPTS=1000000000
export MAX_SESSION_EVENTS=1000000000 MAX_SESSION_MB=100000
trap 'kill $child 2>/dev/null || true; wait; rm -rf "$work"' EXIT
"$z3ed_java/bin/javac" -proc:none -d . "$root/distro/benchmarks/Load.java"

# yaze-server has no setting for its address, and would listen on every interface.
cat >loopback.cjs <<'JS'
const { prototype } = require('http').Server, listen = prototype.listen;
prototype.listen = function (_, ready) {
  this.once('listening', () => console.log(`ws://127.0.0.1:${this.address().port}`));
  return listen.call(this, 0, '127.0.0.1', ready);
};
JS

# Starts the server that the arguments name, with nothing stored, and sets port.
start() {
  rm -rf data
  launch "$@"
  port=$(logged 'ws://127.0.0.1:' | sed -n 1p)
}

load() {
  "$z3ed_java/bin/java" -XX:+UseSerialGC -Xmn64m -cp . Load "$port" "$1" "$2" "$seconds" "${3:-0}"
}

printf '\n%s\n' "The collaboration server, on SQLite in $(df -P . | awk 'NR == 2 { print $1 }'). Deliveries a second, over $seconds s."
if [[ -n $peer ]]; then
  echo "yaze-server, which keeps messages in memory only, is measured in this run."
else
  echo "yaze-server's are recorded figures from another load generator, not measured here: set Z3ED_PEER_SERVER for that."
fi
while read -r -u 3 sessions members theirs; do
  if [[ -n $peer ]]; then
    start node --require ./loopback.cjs "$peer"
    theirs=$(load "$sessions" "$members")
    quit
  fi
  start z3ed collab start --port 0
  ours=$(load "$sessions" "$members")
  quit
  judge "$sessions of $members: yaze-server's $theirs to our $ours" "$(awk "BEGIN { printf \"%.3f\", $theirs / $ours }")" 0.501 x
done 3<<'SHAPES'
1 10 26500
1 200 55700
100 5 15300
SHAPES

echo "2,000 connections in sessions of 5, and 1,000 messages a second among them."
start z3ed collab start --port 0
figures=$(load 400 5 1000)
read -r _ median p99 <<<"$figures"
printf '%-44s %8s ms\n' "From sender to receiver, median" "$median"
judge "From sender to receiver, 99th percentile" "$p99" 20 ms
if [[ -r /proc/$child/status ]]; then
  judge "The server at its largest, resident" "$(awk '/VmHWM/ { print int($2 / 1024) }' "/proc/$child/status")" 256 MiB
else
  judge "The server afterwards, resident" "$(($(ps -o rss= -p "$child") / 1024))" 256 MiB
fi
quit
exit "$missed"
