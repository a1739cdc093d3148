# shellcheck shell=bash disable=SC2154 # `cache` comes from tools.sh.
# Ways to install a tool into the cache: visibly, within a time limit, and all or nothing.

say() { echo "setup: $*" >&2; }
die() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null; }

# One set-up at a time may write to the cache. A lock whose owner has died is taken over.
lock_cache() {
  local owner waited=0
  mkdir -p "$cache"
  [[ -w $cache ]] || die "cannot write to $cache; set NONET_CACHE to another folder"
  until ln -s $$ "$cache/lock" 2>/dev/null; do
    owner=$(readlink "$cache/lock" || true)
    if [[ $owner == "$$" ]]; then return; fi
    if kill -0 "$owner" 2>/dev/null; then
      ((waited++ % 15)) || say "waiting for another set-up (process $owner) to release $cache/lock"
      sleep 1
    else
      rm -f "$cache/lock"
    fi
  done
  trap 'stop_job; rm -f "$cache/lock"' EXIT
  trap 'exit 130' HUP INT TERM
}

job=
stop_job() {
  if [[ $job ]]; then kill -KILL -- "-$job" 2>/dev/null || true; fi
  job=
}

# supervise SECONDS DESCRIPTION COMMAND...: runs the command with a heartbeat, and stops it when its time is up.
supervise() {
  local limit=${NONET_TIME_LIMIT:-$1} description=$2 log=$cache/setup.log start=$SECONDS beat=15 status=0
  shift 2
  lock_cache
  say "$description"
  set -m # Gives the job a process group, so that its children stop with it.
  "$@" </dev/null >"$log" 2>&1 &
  job=$!
  set +m
  while kill -0 "$job" 2>/dev/null; do
    if ((SECONDS - start > limit)); then
      say "gave up after $limit s; on a slow connection, set NONET_TIME_LIMIT to more seconds"
      kill -KILL -- "-$job"
      break
    elif ((SECONDS - start >= beat)); then
      say "  still working after $beat s: $(tail -n 1 "$log" | cut -c 1-80)"
      beat=$((beat + 15))
    fi
    sleep 0.1
  done
  wait "$job" 2>/dev/null || status=$?
  job=
  if ((status)); then
    tail -n 20 "$log" >&2
    say "failed: $description"
  fi
  return "$status"
}

# install_tool NAME SECONDS HOW INSTALLER ARGUMENTS...: the installer fills the folder given as its first argument.
# Conda's folders cannot be moved into place once built, so a marker tells a finished one from an interrupted one.
install_tool() {
  local name=$1 limit=$2 how=$3 installer=$4 folder=$cache/$1
  shift 4
  lock_cache
  rm -rf "$folder"
  supervise "$limit" "installing $name $how into $folder" "$installer" "$folder" "$@" || return
  touch "$folder/.complete"
  PATH=$folder/bin:$PATH
}

conda=$(command -v micromamba || command -v mamba || command -v conda || true)

conda_create() { "$conda" create --yes --override-channels --channel conda-forge --prefix "$@"; }

# from_conda NAME PACKAGES...
from_conda() { [[ $conda ]] && install_tool "$1" 900 "from conda-forge" conda_create "${@:2}"; }

# These tools run for seconds, so optimising them fully would cost more time than it saves.
cargo_install() { CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off cargo install --locked --root "$@"; }

# from_source NAME CARGO-INSTALL-ARGUMENTS...
from_source() { install_tool "$1" 2400 "from source (a few minutes, once)" cargo_install "${@:2}"; }

fetch() { curl --proto '=https' --fail --silent --show-error --location --connect-timeout 20 --retry 2 "$@"; }

sha256() { if has sha256sum; then sha256sum; else shasum -a 256; fi | cut -d ' ' -f 1; }

# download FILE URL CHECKSUMS-URL: fails unless the publisher lists the file's SHA-256.
download() {
  local checksums
  fetch --output "$1" "$2" && checksums=$(fetch "$3") || return
  [[ $checksums == *"$(sha256 <"$1")"* ]] || die "$2 does not match its published checksum"
}

# unpack FOLDER URL CHECKSUMS-URL TAR-OPTIONS...
unpack() {
  local archive=$1/download.tar.gz
  mkdir -p "$1" && download "$archive" "$2" "$3" && tar -xzf "$archive" -C "$1" "${@:4}" && rm "$archive"
}
