#!/usr/bin/env bash
# Writes dist/lcd-snake-TARGET.tar.gz: the desktop program for this machine, with its licences.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --locked --release
host=$(rustc -vV | sed -n 's/^host: //p')
program=snake
[[ $host != *windows* ]] || program=snake.exe
mkdir -p dist
tar -czf "dist/lcd-snake-$host.tar.gz" README.md LICENSE-APACHE LICENSE-MIT -C "${CARGO_TARGET_DIR:-target}/release" "$program"
echo "dist/lcd-snake-$host.tar.gz"
