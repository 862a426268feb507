#!/bin/sh
# Installs the speech models and libraries. Arguments are those of `mynah models`.
set -eu
wheels=$(bin/mynah models --missing-wheels "$@")
if [ -n "$wheels" ]; then
	device/setup/check.sh pip
	printf '%s\n' "$wheels" | while read -r requirement platform folder; do
		# A pip older than 25.1 ignores the variable, and starts an interrupted wheel again.
		PIP_RESUME_RETRIES=5 python3 -m pip download --disable-pip-version-check --no-deps --only-binary :all: \
			--python-version 3.12 --platform "$platform" --dest "$folder" "$requirement" </dev/null ||
			{ echo "pip could not fetch $requirement. Check the network and run the same command again." >&2 && exit 1; }
	done
fi
exec bin/mynah models "$@"
