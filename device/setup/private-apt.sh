# Sourced by scripts that unpack Debian packages without installing them.
# private_apt is apt-get with its own lists and cache under $work, so it needs no privileges.
# shellcheck shell=sh
work=${XDG_CACHE_HOME:-$HOME/.cache}/mynah/apt
mkdir -p "$work/lists/partial" "$work/archives/partial"
private_apt() {
	apt-get -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o Debug::NoLocking=1 -o APT::Sandbox::User="$(id -un)" "$@"
}
private_apt update -qq || true # one broken source need not stop the rest
