#!/bin/bash
# Prints the path of a root of Debian unstable that has the given packages. The root is made once,
# and kept between runs. It needs root and debootstrap.
set -euo pipefail
root=${XDG_CACHE_HOME:-$HOME/.cache}/burnish/unstable

fail() {
  echo "$(basename "$0"): error: $*" >&2
  exit 2
}

((EUID == 0)) || fail "this needs root"
mkdir -p "$(dirname "$root")"
exec 9>"$root.lock"
flock 9

if [[ ! -e $root/.complete ]]; then
  command -v debootstrap >/dev/null || fail "install debootstrap"
  rm -rf --one-file-system "$root"
  # What it mounts ends with the namespace, even if it is interrupted.
  unshare --mount debootstrap --variant=minbase unstable "$root" >"$root.log" ||
    fail "debootstrap failed; see $root.log"
  touch "$root/.complete"
fi

missing=()
for package; do
  [[ $(chroot "$root" dpkg-query -s "$package" 2>/dev/null) == *"install ok installed"* ]] ||
    missing+=("$package")
done

install_missing() {
  DEBIAN_FRONTEND=noninteractive LC_ALL=C chroot "$root" \
    apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

if ((${#missing[@]})); then
  # The list that debootstrap left serves until unstable has moved on.
  { install_missing || { chroot "$root" apt-get update -qq && install_missing; }; } >>"$root.log" ||
    fail "cannot install ${missing[*]}; see $root.log, or remove $root to start afresh"
  chroot "$root" apt-get clean
fi
echo "$root"
