#!/bin/sh
# Supplies qemu-user and ARM's C and C++ libraries. They are unpacked under bin/tools/qemu, with no privileges.
set -eu
root=$PWD/bin/tools/qemu
[ ! -d "$root" ] || exit 0
if ! command -v apt-get >/dev/null; then
	echo "make qemu takes its emulators and ARM libraries from apt. Run it on Debian or Ubuntu, or in a container of one." >&2
	exit 1
fi

echo "Unpacking qemu-user and ARM libraries under bin/tools"
. "$(dirname "$0")/../setup/private-apt.sh"
rm -rf "$root.part"
mkdir -p "$root.part"
cd "$root.part"
# From Debian 13 on, qemu-user is the static build and qemu-user-static only links to it.
private_apt download qemu-user qemu-user-static \
	libc6-arm64-cross libgcc-s1-arm64-cross libstdc++6-arm64-cross \
	libc6-armhf-cross libgcc-s1-armhf-cross libstdc++6-armhf-cross libatomic1-armhf-cross
for package in ./*.deb; do dpkg -x "$package" .; done
rm ./*.deb
find usr/bin -name 'qemu-*' ! -name qemu-aarch64 ! -name qemu-aarch64-static ! -name qemu-arm ! -name qemu-arm-static -delete

# ONNX Runtime crashes as it loads if /proc/cpuinfo describes the host. qemu looks in its -L folder first.
describe() { # FOLDER ARCHITECTURE PART FEATURES
	mkdir -p "usr/$1/proc"
	for processor in $(seq 0 $(($(nproc --all) - 1))); do
		printf 'processor\t: %s\nFeatures\t: %s\nCPU implementer\t: 0x41\nCPU architecture: %s\nCPU variant\t: 0x0\nCPU part\t: %s\nCPU revision\t: 3\n\n' \
			"$processor" "$4" "$2" "$3"
	done >"usr/$1/proc/cpuinfo"
}
describe aarch64-linux-gnu 8 0xd08 "fp asimd evtstrm crc32 cpuid"
describe arm-linux-gnueabihf 7 0xc07 "half thumb fastmult vfp edsp neon vfpv3 tls vfpv4 idiva idivt vfpd32 lpae evtstrm"
mv "$root.part" "$root"
