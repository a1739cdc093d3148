# shellcheck shell=bash
# Which tools Nonet pins, and where they are kept. Like every script here, this must run on macOS's bash 3.2.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${NONET_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/nonet}
[[ $cache == /* ]] || cache=$PWD/$cache

rust_version=1.96.0
trunk_version=0.21.14
binaryen_version=121
split_version=0.2.4
node_version=22.20.0
bindgen_version=$(awk -F '"' '$0 ~ /^name = "wasm-bindgen"/ { getline; print $2 }' "$root/Cargo.lock")

# Prints "dir:" for each tool whose installation ran to its end.
installed_path() {
  local tool
  for tool in "rust-$rust_version" "trunk-$trunk_version" "wasm-bindgen-$bindgen_version" \
    "wasm-split-$split_version" "binaryen-$binaryen_version" "node-$node_version" shellcheck geckodriver; do
    if [[ -e $cache/$tool/.complete ]]; then printf '%s:' "$cache/$tool/bin"; fi
  done
}
