package z3ed.harness.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;
import z3ed.harness.script.Suite;
import z3ed.harness.script.SuiteResult;

@Verb("agent test replay")
@OwnProcess
@Command(
    description =
        "Run a script on the workbench: JSONL, a JSON recording, a YAML workflow or a suite. Exit 1 if a step fails.",
    footer = {
      "",
      "In CI: z3ed agent test replay tests/suite.yaml --headless --rom hack.sfc --ci --junit results.xml"
    })
public final class Replay implements Action<SuiteResult> {
  @Parameters(paramLabel = "FILE", description = "The script or suite.")
  Path file;

  @Option(names = "--ci", description = "End each test at its first failed step.")
  boolean ci;

  @Option(
      names = "--tag",
      paramLabel = "TAG",
      description = "Only a suite's tests that have this tag. May be repeated.")
  List<String> tags = List.of();

  @Mixin ScriptParameters parameters;
  @Mixin Venue venue;
  @Mixin Reporting reporting;

  @Override
  public SuiteResult run(Invocation caller) {
    Suite suite = parameters.read(file);
    return venue.run(caller, tags.isEmpty() ? suite : suite.tagged(tags), ci, reporting);
  }
}
