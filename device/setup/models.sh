#!/bin/sh
# Installs the speech models and libraries. Arguments are those of `mynah models`.
set -eu
wheels=$(bin/mynah models --missing-wheels "$@")
printf '%s\n' "$wheels" | while read -r requirement platform folder; do
	[ -n "$requirement" ] || continue
	python3 -m pip download --no-deps --only-binary :all: --python-version 3.12 \
		--platform "$platform" --dest "$folder" "$requirement"
done
exec bin/mynah models "$@"
