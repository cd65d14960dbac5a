# shellcheck shell=bash disable=SC2154
# BPS patches against Flips. distro/benchmark sources this, with the daemon running.
# With Z3ED_FLIPS set to the Flips program, that is timed in the same run; otherwise its recorded times stand in.

flips=${Z3ED_FLIPS:-}

# Prints a script for a hack of $1 MiB. Its text is repacked, and from 2 MiB its maps and rooms move. At 4 MiB it also
# has 1 MiB of further assets: pieces of the base with a few bytes changed, and new data.
hack_script() {
  python3 - "$1" "${PATCH_SEED:-1}" <<'PYTHON'
import random, sys
size, pick = int(sys.argv[1]), random.Random(sys.argv[2]).randrange
for _ in range(0 if size == 1 else 2000):
    print(f"overworld set-tile --map {pick(128)} --x {pick(32)} --y {pick(32)} --tile {pick(3748)}")
for number in range(20, 390, 9):
    print(f"message set --id {number} --text 'Sign {number}'")
for room in range(0, 290, 7) if size > 1 else []:
    print(f"dungeon set-room --room {room} --palette {pick(40)}")
for index in range(1, 30):
    print(f"palette set-color --group ow_main --id {pick(6)} --index {index} --color {pick(1 << 24):06X}")
if size == 4:
    print("rom expand --size 4M")
    base, assets = open("fixture.sfc", "rb").read(), bytearray()
    while len(assets) < 1 << 20:
        start, values = pick(len(base)), 4 ** pick(1, 5)
        assets += base[start:start + pick(4000)] + bytes(pick(values) for _ in range(pick(4 ** pick(1, 7))))
    print(f"rom write --offset 0x200000 --bytes {assets.hex()}")
PYTHON
}

# Sets result to the median of the command $2. Each run has a hack that nothing has seen, as HACK.sfc and HACK.bps.
# What the last run wrote stays as the file made.
measure_hacks() {
  local run commands=()
  rm -f made*
  for ((run = 0; run < runs; run++)); do
    commands+=("${2//HACK/hack$1-$run}")
    commands[run]=${commands[run]//made/made$run}
  done
  once samples "${commands[@]}"
  mv made$((runs - 1)).* made
  result=$(median samples)
}

# Fails unless Flips and z3ed each make the hack $1 from the other's patch of the type $2.
exchange() {
  z3ed patch create --base fixture.sfc --rom "$1" --output "made.ours.$2" >/dev/null 2>&1
  "$flips" --apply "made.ours.$2" fixture.sfc "made.by-flips.$2.sfc" >/dev/null
  "$flips" --create "--$2" fixture.sfc "$1" "made.theirs.$2" >/dev/null
  z3ed patch apply --patch "made.theirs.$2" --rom fixture.sfc --output "made.by-us.$2.sfc" >/dev/null
  cmp "made.by-flips.$2.sfc" "$1"
  cmp "made.by-us.$2.sfc" "$1"
}

printf '\n%s\n' "BPS patches, against half of Flips' time. $([[ -n $flips ]] && echo "Flips is measured in this run." ||
  echo "Its times are recorded figures, for other hacks, and sizes are not compared: set Z3ED_FLIPS for that.")"
while read -r -u 3 size create apply; do
  hack_script "$size" >hack.txt
  z3ed script run hack.txt --rom fixture.sfc --output "hack$size.sfc" >/dev/null
  [[ $(wc -c <"hack$size.sfc") -eq $((size << 20)) ]]
  for ((run = 0; run < runs; run++)); do
    z3ed rom write --rom "hack$size.sfc" --offset 0x110 --bytes "$(printf %04X "$run")" --output "hack$size-$run.sfc" >/dev/null
    z3ed patch create --base fixture.sfc --rom "hack$size-$run.sfc" --output "hack$size-$run.bps" >/dev/null
  done
  if [[ -n $flips ]]; then
    exchange "hack$size.sfc" bps
    exchange "hack$size.sfc" ips
    measure_hacks "$size" "'$flips' --create fixture.sfc HACK.sfc made.bps"
    create=$result
    judge "Patch size against Flips', $size MiB" "$(wc -c "hack$size-$((runs - 1)).bps" made |
      awk 'NR == 1 { ours = $1 } NR == 2 { printf "%.3f", ours / $1 }')" 1.021 x
    measure_hacks "$size" "'$flips' --apply HACK.bps fixture.sfc made.sfc"
    apply=$result
  fi
  measure_hacks "$size" "z3ed patch create --base fixture.sfc --rom HACK.sfc --output made.bps"
  judge "patch create, $size MiB (Flips: $create)" "$result" "$(awk "BEGIN { print $create / 2 }")" ms
  measure_hacks "$size" "z3ed patch apply --patch HACK.bps --rom fixture.sfc --output made.sfc"
  cmp made "hack$size-$((runs - 1)).sfc"
  judge "patch apply, $size MiB (Flips: $apply)" "$result" "$(awk "BEGIN { print $apply / 2 }")" ms
  rm "hack$size"-* made*
done 3<<'ROWS'
1 95 20
2 153 20
4 742 53
ROWS
