#!/usr/bin/env bash
# Installs the missing packages of the given sections of packages.txt, or says what to install.
# Usage: install_packages.sh SECTION...
set -euo pipefail

list="$(dirname "${BASH_SOURCE[0]}")/packages.txt"
osRelease=${HORDESMITH_OS_RELEASE:-/etc/os-release}

# Prints the lines of the wanted sections, comments included.
sectionLines() {
    awk -v wanted=" $* " '/^\[/ { on = index(wanted, " " substr($1, 2, length($1) - 2) " "); next } on && /^[a-z]/' "$list"
}

if [[ -n ${HORDESMITH_NO_INSTALL:-} ]]; then
    exit 0
fi

if ! grep -qsE '^ID(_LIKE)?=.*(debian|ubuntu)' "$osRelease" || ! command -v apt-get >/dev/null; then
    {
        echo "./dev installs packages only on Debian and Ubuntu. Install your system's equivalents of these:"
        sectionLines "$@" | sed 's/^/    /'
        echo "Then run the same command with HORDESMITH_NO_INSTALL=1 in front of it."
    } >&2
    exit 1
fi

# A package also counts as there when an installed one provides its name.
installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed//p' | tr ',\n' '  ')
missing=()
while read -r package _; do
    if [[ "$installed " != *" $package "* ]]; then
        missing+=("$package")
    fi
done < <(sectionLines "$@")
if ((${#missing[@]} == 0)); then
    exit 0
fi

asRoot=(env)
if (($(id -u) != 0)); then
    if ! command -v sudo >/dev/null; then
        echo "Packages are missing, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
        exit 1
    fi
    asRoot=(sudo env)
fi
echo "Installing: ${missing[*]}" >&2
"${asRoot[@]}" apt-get update -qq >&2
"${asRoot[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
