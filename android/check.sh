#!/usr/bin/env bash
# Checks the dist/lcd-snake.apk that build.sh has just written: first as a package, then by playing it.
set -euo pipefail
cd "$(dirname "$0")"
tests/package.sh
tests/play.sh
