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
