# shellcheck shell=bash
# Shared by the scripts that build and test. `build` is called from the project's root.

build_packages=(g++ cmake ninja-build pkg-config curl ca-certificates git libssl-dev libre2-dev libfmt-dev
  libsqlite3-dev libyaml-dev libtomlplusplus-dev libcsv-dev libutf8proc-dev zlib1g-dev libzstd-dev)

# Installs those of the named Debian packages that are missing. Other systems bring their own: see docs/building.md.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in "$@"; do
    # shellcheck disable=SC2016 # dpkg-query expands this, not the shell.
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing missing packages: ${missing[*]}" >&2
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" \
    >&2 </dev/null
}

# install_from_conda PREFIX PACKAGE...
install_from_conda() {
  local prefix=$1
  shift
  [ ! -d "$prefix/bin" ] || return 0
  if ! command -v micromamba >/dev/null; then
    echo "Install micromamba, to get these from conda-forge: $*" >&2
    return 1
  fi
  echo "Installing from conda-forge: $*" >&2
  micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "$@" >/dev/null
}

# Puts the compiler of the ports on PATH. It builds its C++ library once for each target, and keeps that in its cache.
use_zig() {
  install_from_conda "$PWD/build-tools/zig" zig=0.15.2
  mkdir -p build-tools/zig-bin
  ln -sf ../zig/bin/zig build-tools/zig-bin/zig
  export PATH=$PWD/build-tools/zig-bin:$PATH ZIG_GLOBAL_CACHE_DIR=$PWD/build-tools/zig-cache
  export ZIG_LOCAL_CACHE_DIR=$ZIG_GLOBAL_CACHE_DIR
}

# The Debian mirror that apt already uses. Empty on other systems.
debian_mirror() {
  command -v apt-get >/dev/null || return 0
  # shellcheck disable=SC2016 # apt expands this, not the shell.
  apt-get indextargets --format '$(REPO_URI)' 'Identifier: Packages' 'Label: Debian' | sed -n 1p
}

# Some tests mostly wait for a deadline, so more run at once than there are cores.
test_jobs() {
  echo $(($(getconf _NPROCESSORS_ONLN) + 2))
}

# build FOLDER TARGET [CMAKE-OPTION...]. Standard input and output stay free for the program that is built.
build() {
  local folder=$1 target=$2
  shift 2
  install_packages "${build_packages[@]}"
  if [ ! -f "$folder/build.ninja" ] || [ $# -gt 0 ]; then
    cmake -S . -B "$folder" -G Ninja --log-level=WARNING "$@" >&2 </dev/null
  fi
  cmake --build "$folder" --target "$target" >&2 </dev/null
}
