#!/bin/sh
# Prints the best of ROUNDS runs of the engine's benchmarks, as ratios to the smallest household.
# It fails if anything at 10,000 items takes over twice as long as at 100.
set -eu
cd "$(dirname "$0")/../.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go test -c -o "$work/test" ./device/internal/core
bench() { "$work/test" -test.run '^$' -test.cpu 1 -test.bench "$1" -test.benchtime "$2" >>"$work/log" || { cat "$work/log"; exit 1; }; }
for _ in $(seq "${ROUNDS:-3}"); do
	bench BenchmarkCommand/engine 20000x # enough for the garbage collector to take its share of a large heap
	bench BenchmarkCommand/badger 2000x
	bench BenchmarkIdleHour 10x
done
awk '
	function keep(what, items, time) {
		if (!((what, 100) in best)) order[++rows] = what
		if (!((what, items) in best) || time < best[what, items]) best[what, items] = time
	}
	$4 == "ns/op" {
		split(substr($1, 10), name, "/")
		keep(name[1] ", " name[2] ", processor", name[3], $5)
		keep(name[1] ", " name[2] ", elapsed", name[3], $3)
	}
	END {
		printf "%-28s %14s %14s %14s\n", "", "at 100", "1,000 / 100", "10,000 / 100"
		for (i = 1; i <= rows; i++) {
			what = order[i]; base = best[what, 100]
			printf "%-28s %11.0f us %14.2f %14.2f\n", what, base / 1000, best[what, 1000] / base, best[what, 10000] / base
			slow += best[what, 10000] > 2 * base
		}
		exit slow > 0 || rows == 0
	}' "$work/log"
