# shellcheck shell=bash
# Sourced by the launcher and by mvnw.

# Whether the folder $1 is Java 25 or newer and has the program $2. It reads the release file,
# because asking java itself would start a JVM.
z3ed_is_java() {
  local line
  [ -x "$1/bin/$2" ] && [ -r "$1/release" ] || return 1
  while IFS= read -r line; do
    case $line in
      JAVA_VERSION=\"*)
        line=${line#*\"}
        [ "${line%%[!0-9]*}" -ge 25 ]
        return
        ;;
    esac
  done <"$1/release"
  return 1
}

# Sets z3ed_java to the folder of a Java that has the program $1 (java or javac), or says how to get one.
z3ed_find_java() {
  local z3ed_program
  z3ed_java=${JAVA_HOME:-/nowhere}
  z3ed_is_java "$z3ed_java" "$1" && return
  if z3ed_program=$(command -v "$1"); then
    z3ed_program=$(readlink -f "$z3ed_program" 2>/dev/null || echo "$z3ed_program")
  fi
  for z3ed_java in "${z3ed_program%/bin/*}" /usr/lib/jvm/*25* /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
    /opt/*jdk* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    ~/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    /c/Program\ Files/*/*jdk* ~/.sdkman/candidates/java/* ~/.jdks/* ~/.local/share/mise/installs/java/*; do
    z3ed_is_java "$z3ed_java" "$1" && return
  done
  echo "error: z3ed needs JDK 25: install it from https://adoptium.net, or set JAVA_HOME to one" >&2
  return 1
}
