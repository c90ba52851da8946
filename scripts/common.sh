# Shared by the scripts in this folder, which set $root first.
# shellcheck shell=bash disable=SC2154

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
lock=$root/.build/lock

fail() {
  echo "hexfleet: $1" >&2
  exit 1
}

# require NAME LEAST_VERSION COMMAND...: the command prints the tool's version.
require() {
  local name=$1 least=$2 found
  shift 2
  command -v "$1" >/dev/null || fail "$name $least or later is needed, and $1 was not found."
  found=$("$@" 2>&1 | grep -v '^Picked up\|^NOTE:\|^WARNING' | grep -Eo '[0-9]+(\.[0-9]+)+|[0-9]{2,}' | head -n 1) || true
  [[ $(printf '%s\n' "$least" "$found" | sort -V | head -n 1) == "$least" ]] ||
    fail "$name $least or later is needed, and this is ${found:-of no known version}."
}

# Vite runs on neither Node 21 nor the first releases of 22.
require_node() {
  require Node 20.19 node -v
  [[ ! $(node -v) =~ ^v(21|22\.([0-9]|1[01]))\. ]] ||
    fail "Node 22.12 or later is needed, or Node 20 from 20.19, and this is $(node -v)."
}

require_build_tools() {
  require 'A JDK of version' 17 "${java}c" -version
  require Maven 3.8 mvn -B -v
  require_node
  require npm 10 npm -v
}

# Only where that needs no password.
as_root() {
  if ((EUID == 0)); then "$@"; else sudo -n "$@"; fi
}

apt_install() {
  command -v apt-get >/dev/null &&
    as_root apt-get update -qq &&
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >&2
}

# Into .build/PACKAGE, for a package that would start a service if it were installed.
apt_unpack() {
  command -v apt-get >/dev/null || return
  as_root apt-get update -qq || true
  mkdir -p "$root/.build/$1" &&
    (cd "$root/.build/$1" && apt-get download -qq "$1" && dpkg -x "$1"_*.deb .) >&2
}

# A link that names its holder, since macOS has no flock. One left by a dead process is taken over.
take_lock() {
  local holder
  mkdir -p "$root/.build"
  until ln -s "$$" "$lock" 2>/dev/null; do
    [[ -w $root/.build ]] || fail "cannot write to $root/.build."
    if holder=$(readlink "$lock") && ! kill -0 "$holder" 2>/dev/null; then
      rm -f "$lock"
    else
      sleep 0.1
    fi
  done
  trap release_lock EXIT
}

release_lock() {
  trap - EXIT
  rm -f "$lock"
}
