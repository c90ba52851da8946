# Shared by the scripts that put a real server on trial. They set $root first.
# shellcheck shell=bash disable=SC2154

# shellcheck source=scripts/common.sh
source "$root/scripts/common.sh"

# Sets $work to a new folder that holds a copy of the jar, built first if need be.
prepare_trial() {
  "$root/scripts/hexfleet" --version >/dev/null
  work=$(mktemp -d "$root/.build/trial.XXXXXX")
  cp "$root/server/app/target/hexfleet.jar" "$work"
}

# run_trial MAIN_CLASS ARGUMENTS...: the class is among the app's tests. A failure keeps its files.
# $trial_options may hold options for its JVM.
run_trial() {
  local main=$1 sources=$root/server/app/src/test/java
  shift
  prepare_trial
  "${java}c" -proc:none -d "$work/classes" -cp "$work/hexfleet.jar" -sourcepath "$sources" \
    "$sources/${main//.//}.java"
  "$java" ${trial_options[@]+"${trial_options[@]}"} -cp "$work/hexfleet.jar:$work/classes" "$main" --folder "$work" "$@" ||
    fail "the server's data and log are in $work."
  rm -rf "$work"
}
