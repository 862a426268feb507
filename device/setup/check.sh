#!/bin/sh
# Checks for what the set-up cannot supply, and says all that is wrong at once.
# Usage: check.sh [linux] [go] [pip]
# shellcheck disable=SC2329 # the checks are called by name
set -u
status=0
problem() {
	printf '%s\n' "$@" >&2
	status=1
}

check_linux() {
	supported="Mynah runs on Linux with glibc 2.35 or later (Debian 12, Raspberry Pi OS 12, Ubuntu 22.04), on amd64, arm64 or armv7."
	if [ "$(uname -s)" != Linux ]; then
		problem "This is $(uname -s). $supported" "Use such a machine or a virtual one; 'make cross' builds for one from here."
		return
	fi
	case $(uname -m) in
	x86_64 | aarch64 | armv7l | armv8l) ;;
	*) problem "This processor is $(uname -m). $supported" ;;
	esac
	glibc=$(getconf GNU_LIBC_VERSION 2>/dev/null)
	case $glibc in
	"glibc 2.3"[5-9]* | "glibc 2."[4-9][0-9]* | "glibc "[3-9]*) ;;
	*) problem "This system has ${glibc:-no glibc}. $supported" "Upgrade it, or use a container of one of those." ;;
	esac
}

check_go() {
	advice="Install Go $(sed -n 's/^go //p' go.mod) or later from https://go.dev/dl/ and put its bin folder on PATH."
	if ! command -v go >/dev/null; then
		problem "Go is not installed. $advice"
	elif ! go list -m >/dev/null; then # a recent Go fetches the right version by itself
		problem "This Go cannot build Mynah. $advice"
	fi
}

check_pip() {
	python3 -m pip --version >/dev/null 2>&1 ||
		problem "Python's pip is not installed; it fetches the speech libraries." \
			"Install it with your package manager, for example: sudo apt-get install --no-install-recommends python3-pip"
}

for need; do "check_$need"; done
exit $status
