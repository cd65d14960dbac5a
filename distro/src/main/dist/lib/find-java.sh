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

# Sets JAVA_HOME to a Java that has the program $1 (java or javac), or says how to get one.
z3ed_find_java() {
  local home program
  z3ed_is_java "${JAVA_HOME:-/nowhere}" "$1" && return
  if program=$(command -v "$1"); then
    program=$(readlink -f "$program" 2>/dev/null || echo "$program")
  fi
  for home in "${program%/bin/*}" /usr/lib/jvm/*25* /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
    /opt/*jdk* /Library/Java/JavaVirtualMachines/*/Contents/Home \
    ~/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    ~/.sdkman/candidates/java/* ~/.jdks/* ~/.local/share/mise/installs/java/*; do
    if z3ed_is_java "$home" "$1"; then
      export JAVA_HOME=$home
      return
    fi
  done
  echo "error: z3ed needs JDK 25: install it from https://adoptium.net, or set JAVA_HOME to one" >&2
  return 1
}
