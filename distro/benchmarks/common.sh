# shellcheck shell=bash disable=SC2034
# How the benchmarks sum up and judge what they measured.

missed=0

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
