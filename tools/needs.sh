# shellcheck shell=bash
# For the build scripts: get what they need, or say exactly what to install. Source it from the root.

# need COMMAND WHAT-TO-INSTALL
need() {
  command -v "$1" >/dev/null || {
    echo "$0 needs '$1'. Install $2." >&2
    exit 1
  }
}

need_rust_target() {
  need cargo "Rust 1.89 or later"
  [ -d "$(rustc --print target-libdir --target "$1")" ] || rustup target add "$1" || {
    echo "$0 needs Rust's standard library for $1. Run 'rustup target add $1'," >&2
    echo "or install conda-forge's rust-std-$1 beside its rust." >&2
    exit 1
  }
}

need_node_packages() {
  need npm "Node.js 20.19 or later"
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

# crate_folder NAME: where Cargo has unpacked the locked version of a crate.
crate_folder() {
  dirname "$(cargo metadata --locked --format-version=1 | grep -o "[^\"]*/$1-[0-9][^/\"]*/Cargo.toml")"
}

# shrink_wasm FROM TO: it takes a while, so it is done only when something has changed.
shrink_wasm() {
  [ "$2" -nt "$1" ] && [ "$2" -nt tools/needs.sh ] && return
  # Large functions compress better when they are not inlined, and like ones when they are side by side.
  node_modules/.bin/wasm-opt --enable-bulk-memory --enable-nontrapping-float-to-int --enable-sign-ext \
    --zero-filled-memory --strip-producers --one-caller-inline-max-function-size=30 \
    --flatten --rereloop -Oz -Oz --reorder-functions-by-name --strip-debug --strip-target-features "$1" -o "$2"
}

# The oldest Rust that the game builds with.
oldest_rust() {
  sed -n 's/^rust-version = "\(.*\)"/\1.0/p' Cargo.toml
}
