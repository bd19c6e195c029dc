#!/usr/bin/env bash
# Runs a command on a virtual display of its own, where no other window can take the keyboard focus.
# Usage: own_display.sh COMMAND [ARGS]
set -euo pipefail

# Xvfb picks a free display itself, and prints its number when it is ready. With xvfb-run two tests can pick the same.
exec {ready}< <(exec Xvfb -displayfd 1 -screen 0 1600x1000x24 -noreset -nolisten tcp)
server=$!
trap 'kill "$server"' EXIT
read -r -u "$ready" number
DISPLAY=:$number QT_QPA_PLATFORM=xcb "$@"
