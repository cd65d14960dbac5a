# shellcheck shell=bash disable=SC2154
# A process for each step would take longer than the step, so a plugin holds the stopwatches. This builds and installs it.

compile() {
  "$z3ed_java/bin/javac" -proc:none -nowarn -cp "$dist/libraries/*:$dist/bundles/*:$dist/bundles/on-demand/*" "$@" 2>javac.log ||
    { cat javac.log >&2 && exit 1; }
}

mkdir -p probe/META-INF/services
compile -d probe "$root"/distro/benchmarks/probe/*.java
echo probe.Frames >probe/META-INF/services/z3ed.workbench.api.Extension
printf 'probe.%s\n' Allocated Calls Each Steps >probe/META-INF/services/z3ed.api.command.CommandHandler
"$z3ed_java/bin/jar" cf probe.jar -C probe .
Z3ED_DAEMON=off z3ed plugin install probe.jar >/dev/null
