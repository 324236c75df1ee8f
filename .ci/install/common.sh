# shellcheck shell=sh
# What the scripts in this folder share. Each makes sure of one tool, and installs it into .tools/
# if it is missing. They keep to POSIX sh, since macOS has only bash 3.2.
set -eu
cd "$(dirname "$0")/../.."
tools=$PWD/.tools
PATH=$tools/bin:$tools/rust/bin:$PATH
mkdir -p "$tools/bin"

has() { command -v "$1" >/dev/null; }

say() { echo "$*" >&2; }

give_up() {
  say "Please install $1, then run make again."
  exit 1
}

# version_of PROGRAM prints the first number that `PROGRAM --version` does. By way of env, since
# the shell would remember where an older copy was.
version_of() { env "$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1; }

# at_least PROGRAM VERSION
at_least() {
  printf '%s\n' "$2" "$(version_of "$1")" | sort -c -t . -k 1,1n -k 2,2n -k 3,3n 2>/dev/null
}

# by_platform LINUX_X86 LINUX_ARM MAC_X86 MAC_ARM prints the one that fits this machine, if any.
by_platform() {
  case $(uname -sm) in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
  esac
}

# The name of this machine in the releases of tools written in Rust.
rust_platform() {
  by_platform x86_64-unknown-linux-musl aarch64-unknown-linux-musl x86_64-apple-darwin aarch64-apple-darwin
}

# link_program PATH puts a program under .tools/ on PATH, provided that it runs here.
link_program() { "$tools/$1" --version >/dev/null 2>&1 && ln -sf "../$1" "$tools/bin/"; }

# discard FOLDER ends a route that failed, and leaves nothing in the way of the next.
discard() {
  rm -rf "${tools:?}/$1"
  return 1
}

# from_release FOLDER PROGRAM URL unpacks a .tar.gz. PROGRAM is a path inside it.
from_release() {
  rm -rf "${tools:?}/$1"
  mkdir "$tools/$1"
  curl --fail --silent --location --connect-timeout 5 --speed-limit 1000 --speed-time 10 \
    --output "$tools/$1/download" "$3" 2>/dev/null &&
    tar -xzf "$tools/$1/download" -C "$tools/$1" 2>/dev/null &&
    link_program "$1/$2" || discard "$1" || return 1
  rm "$tools/$1/download"
  say "Downloaded $3"
}

# conda_folder FOLDER PACKAGE...
conda_folder() (
  client=$(command -v micromamba || command -v conda) || return 1
  folder=$1
  shift
  say "Installing $* from conda-forge"
  rm -rf "${tools:?}/$folder"
  "$client" create --yes --quiet --prefix "$tools/$folder" --override-channels --channel conda-forge "$@" ||
    discard "$folder"
)

# from_conda PROGRAM PACKAGE
from_conda() { conda_folder "$1" "$2" && link_program "$1/bin/$1"; }

# from_cargo CRATE OPTION... An unoptimised build takes half the time and runs fast enough.
from_cargo() {
  say "Compiling $1, which takes a few minutes"
  cargo install --quiet --locked --debug --force --root "$tools" "$@"
}

# from_apt PACKAGE... is the only route that installs outside .tools/, and is open only to root.
from_apt() {
  [ "$(id -u)" = 0 ] && has apt-get || return 1
  say "Installing $* with apt-get"
  apt-get update -qq &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# tests_find BROWSER asks the browser tests' own search.
tests_find() {
  node --input-type=module --eval "
    import { findProgram } from './tests/browser/support/programs.mjs';
    process.exit(findProgram('$1') ? 0 : 1);"
}
