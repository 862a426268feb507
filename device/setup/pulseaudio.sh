#!/bin/sh
# Supplies the PulseAudio server for the tests' virtual room. It is never installed: the package would
# displace a desktop's PipeWire and start at every login. It is unpacked under bin/tools, with no privileges.
set -eu
tools=$PWD/bin/tools
if "$tools/pulseaudio" --version >/dev/null 2>&1; then exit 0; fi
rm -f "$tools/pulseaudio"
if command -v pulseaudio >/dev/null; then exit 0; fi

if ! command -v apt-get >/dev/null; then
	cat >&2 <<-'END'
		The tests need the pulseaudio program on PATH; it need not be running. Its system package may
		replace PipeWire, so on a desktop take a private copy, for example from conda-forge:

		    micromamba create -p ~/pulseaudio -c conda-forge pulseaudio-daemon
		    PATH=$PATH:~/pulseaudio/bin make test

	END
	exit 1
fi

echo "Unpacking a private PulseAudio under bin/tools"
. "$(dirname "$0")/private-apt.sh"
root=$tools/pulseaudio-root
plan=$(private_apt --simulate --no-install-recommends install pulseaudio)
packages=$(echo "$plan" | sed -n 's/^Inst \([^ ]*\).*/\1/p')

rm -rf "$root"
mkdir -p "$root"
cd "$work/archives"
# shellcheck disable=SC2086 # a list of words
private_apt download pulseaudio $packages
for package in ./*.deb; do dpkg -x "$package" "$root"; done
rm ./*.deb

cat >"$tools/pulseaudio.part" <<'END'
#!/bin/sh
root=$0-root
modules=$(dirname "$(find "$root" -name module-null-sink.so)")
LD_LIBRARY_PATH=$(find "$root" -name 'lib*.so*' -printf '%h\n' | sort -u | paste -sd:) \
	exec "$root/usr/bin/pulseaudio" --dl-search-path="$modules" "$@"
END
chmod +x "$tools/pulseaudio.part"
mv "$tools/pulseaudio.part" "$tools/pulseaudio"
"$tools/pulseaudio" --version 2>/dev/null || "$tools/pulseaudio" --version # the second shows why not
