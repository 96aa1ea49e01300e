#!/usr/bin/env bash
# Writes the static site to dist/web/ and prints its size.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/needs.sh
. tools/needs.sh

need_rust_target wasm32-unknown-unknown
need_node_packages

cargo build --locked --profile web --target wasm32-unknown-unknown --bin snake
built="${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/web"
# Shrinking takes a while, so it is done only when the program has changed.
if [ "$built/snake.wasm" -nt "$built/small.wasm" ] || [ web/build.sh -nt "$built/small.wasm" ]; then
  node_modules/.bin/wasm-opt -Oz --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    "$built/snake.wasm" -o "$built/small.wasm"
fi
node web/assemble.js "$built/small.wasm" dist/web
