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
shrink_wasm "$built/snake.wasm" "$built/small.wasm"
node web/assemble.js "$built/small.wasm" dist/web \
  "$(crate_folder miniquad)/js/gl.js" "$(crate_folder sapp-jsutils)/js/sapp_jsutils.js"
