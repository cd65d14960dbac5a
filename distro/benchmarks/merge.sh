# shellcheck shell=bash disable=SC2154
# Part of distro/benchmark: diffs and merges of whole hacks.

# Prints about 1,000 edits of maps, rooms, palettes, messages and enemies. Those of the sides 0 and 1
# meet in the same entries, and never in the same place.
side_script() {
  local side=$1 n
  for ((n = 0; n < 800; n++)); do
    echo "overworld set-tile --map $((RANDOM % 160)) --x $((RANDOM % 16 * 2 + side)) --y $((RANDOM % 32)) --tile $((RANDOM % 3748))"
  done
  for ((n = 0; n < 60; n++)); do
    echo "dungeon set-room --room $((n * 4)) --floor$((side + 1)) $((RANDOM % 16))"
    echo "palette set-color --group dungeon_main --id $((n % 20)) --index $((2 * (n / 20) + side)) --color $((RANDOM % 9))0$((RANDOM % 9))0F0"
    echo "message set --id $((n * 2 + side + 40)) --text 'Take $RANDOM.'"
  done
  for ((n = 0; n < 30; n++)); do
    echo "sprite set --sprite $((n * 2 + side)) --health $((RANDOM % 200))"
  done
}

# More hacks than the daemon remembers, so that each run decodes them anew.
hacks=7 diffs=() merges=()
for ((hack = 0; hack < hacks; hack++)); do
  for side in 0 1; do
    side_script $side | z3ed script run - --rom fixture.sfc --output "hack$hack-$side.sfc" >/dev/null
  done
done
for ((run = 0; run < runs; run++)); do
  hack=hack$((run % hacks))
  diffs+=("z3ed rom diff --rom1 fixture.sfc --rom2 $hack-0.sfc")
  merges+=("z3ed rom merge --base fixture.sfc --rom $hack-0.sfc --theirs $hack-1.sfc --dry-run")
done

# The targets are for a warm process, so a first pass is not counted.
once /dev/null "${diffs[@]}" "${merges[@]}"

echo
once samples "${diffs[@]}"
judge "rom diff of a hack with 1,000 changes" "$(median samples)" 20 ms
once samples "${merges[@]}"
judge "rom merge of two such, as a dry run" "$(median samples)" 50 ms
