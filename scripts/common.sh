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

require_build_tools() {
  require 'A JDK of version' 17 "${java}c" -version
  require Maven 3.8 mvn -B -v
  require Node 20.19 node -v
  require npm 10 npm -v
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
