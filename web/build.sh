#!/usr/bin/env bash
# Writes the static site to dist/web/ and prints its size.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/needs.sh
. tools/needs.sh

need_rust_target wasm32-unknown-unknown
need_node_packages

# Panic messages would otherwise carry the paths of this machine.
remap="['--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}/registry/src=']"
cargo build --locked --profile web --target wasm32-unknown-unknown --bin snake \
  --config "target.wasm32-unknown-unknown.rustflags=$remap"
built="${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/web"
# Shrinking takes a while, so it is done only when the program has changed.
if [ "$built/snake.wasm" -nt "$built/small.wasm" ] || [ web/build.sh -nt "$built/small.wasm" ]; then
  # Large functions compress better when they are not inlined.
  node_modules/.bin/wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --zero-filled-memory --strip-producers --one-caller-inline-max-function-size=30 \
    --flatten --rereloop -Oz -Oz \
    "$built/snake.wasm" -o "$built/small.wasm"
fi
node web/assemble.js "$built/small.wasm" dist/web
