#!/usr/bin/env bash
# Runs Maven on JDK 25. It uses an installed Maven 3.8.7 or newer, and otherwise fetches one.
set -eu

version=3.9.9
sha512=a555254d6b53d267965a3404ecb14e53c3827c09c3b94b5678835887ab404556bfaf78dcfe03ba76fa2508649dca8531c74bca4d5846513522404d48e8c4ac8b

root=$(dirname "$0")
# shellcheck source=.mvn/find-java.sh
. "$root/.mvn/find-java.sh"
z3ed_find_java javac
export JAVA_HOME=$z3ed_java

# Not in .mvn/jvm.config: an older JDK would die on it before Maven could point here.
export MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow --enable-native-access=ALL-UNNAMED -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Djansi.passthrough=true ${MAVEN_OPTS:-}"

if mvn --batch-mode --version 2>/dev/null | grep -Eq 'Apache Maven (3\.8\.[7-9]|3\.9\.|3\.[1-9][0-9]|[4-9])'; then
  exec mvn "$@"
fi

cache=${XDG_CACHE_HOME:-$HOME/.cache}/z3ed
maven=$cache/apache-maven-$version
if [ ! -x "$maven/bin/mvn" ]; then
  echo "Fetching Maven $version..." >&2
  mkdir -p "$cache"
  work=$(mktemp -d "$cache/fetch.XXXXXX")
  trap 'rm -rf "$work"' EXIT
  if ! curl --fail --silent --show-error --location --output "$work/maven.tar.gz" \
    "https://archive.apache.org/dist/maven/maven-3/$version/binaries/apache-maven-$version-bin.tar.gz"; then
    echo "error: cannot fetch Maven: install Maven 3.8.7 or newer" >&2
    exit 1
  fi
  actual=$(sha512sum "$work/maven.tar.gz" 2>/dev/null || shasum -a 512 "$work/maven.tar.gz")
  if [ "${actual%% *}" != "$sha512" ]; then
    echo "error: the Maven that arrived has the wrong SHA-512, so it was not run" >&2
    exit 1
  fi
  tar -xzf "$work/maven.tar.gz" -C "$work"
  mv "$work/apache-maven-$version" "$cache"
  rm -rf "$work"
fi
exec "$maven/bin/mvn" "$@"
