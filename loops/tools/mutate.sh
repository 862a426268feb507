#!/bin/sh
# Mutation-tests the named files of loops/, or all of them, with Gremlins.
# It fails on a statement that no test runs, on a survivor that testdata/equivalent/FILE.txt does not excuse,
# and on an excuse that no survivor needs. An excuse is a line as printed here, then " # " and the reason.
set -eu
cd "$(dirname "$0")/../.."
root=$PWD
gremlins=$root/bin/tools/gremlins-0.6.0
[ -x "$gremlins/gremlins" ] || GOBIN=$gremlins go install github.com/go-gremlins/gremlins/cmd/gremlins@v0.6.0

# Gremlins copies the whole module, so it gets one with nothing else in it. The random tests stay behind:
# each behaviour needs an example.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/module"
cp -R go.mod go.sum loops "$work/module"
cd "$work/module/loops"
rm -f random_*test.go bench_test.go
# shellcheck disable=SC2010,SC2046 # plain file names
[ $# -gt 0 ] || set -- $(ls -- *.go | grep -v _test.go)
ls -- "$@" >/dev/null

export GOCACHE="$root/bin/tools/mutate-cache"
go test -vet=off -trimpath -coverprofile "$work/coverage" .
go build -trimpath -o "$work/switchboard" tools/switchboard.go
cp -R "$work/module" "$work/wired"
(cd "$work/wired/loops" && GOROOT=$(go env GOROOT) "$work/switchboard" wire "$work/sites" && go test -c -vet=off -trimpath -o "$work/wired.test" . && "$work/wired.test")

REAL_GO=$(command -v go) MUTATE_FILES="$*" MUTATE_WORK=$work PATH=$work/module/loops/tools/shim:$PATH \
	nice "$gremlins/gremlins" unleash --workers 1 --timeout-coefficient 100 "$PWD" >"$work/log" &
runner=$!
trap 'kill $runner 2>/dev/null; exit 130' INT TERM
echo "Mutating $# files. To follow it: tail -f $work/log"
wait $runner || { cat "$work/log"; exit 1; }

# A mutant is named by its line, with a mark at the operator, so that the name outlives edits elsewhere.
name_mutants() {
	LC_ALL=C awk -v file="$1" '
		NR == FNR { source[FNR] = $0; next }
		($1 == "LIVED" || $1 == "TIMED") && split($NF, at, ":") == 3 && at[1] == file {
			line = substr(source[at[2]], 1, at[3] - 1) "»" substr(source[at[2]], at[3])
			sub(/^\t+/, "", line); sub(/ +\/\/.*/, "", line); gsub(/  +/, " ", line)
			print $(NF - 2), line
		}' "$1" "$work/log" | sort -u
}

for file; do
	name_mutants "$file" >"$work/survivors"
	sed 's/ # .*//' "$root/loops/testdata/equivalent/${file%.go}.txt" 2>/dev/null | sort -u >"$work/excused"
	comm -23 "$work/survivors" "$work/excused" | sed "s|^|$file survives: |"
	comm -13 "$work/survivors" "$work/excused" | sed "s|^|$file needs no excuse for: |"
	sed -n "s|^mynah/loops/\($file:[0-9]*\).* 0$|\1 is run by no test|p" "$work/coverage"
done | tee "$work/faults"
awk '$1 == "KILLED" { killed++ } $1 == "LIVED" { lived++ } $2 == "VIABLE" { broken++ }
	END { printf "%d killed, %d survived, %d did not compile\n", killed, lived, broken; exit killed + lived == 0 }' "$work/log"
[ ! -s "$work/faults" ]
