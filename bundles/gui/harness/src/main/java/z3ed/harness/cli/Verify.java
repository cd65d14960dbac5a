package z3ed.harness.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Project;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.harness.TestResults;
import z3ed.api.harness.TestSuite;
import z3ed.api.store.Folders;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;
import z3ed.harness.script.Runner;
import z3ed.harness.script.ScriptFiles;
import z3ed.harness.script.Suite;
import z3ed.harness.script.SuiteResult;

@Verb("agent test verify")
@OwnProcess
@Command(
    description =
        "Run scripts on a copy of the ROM as accepting a proposal would leave it, and record each score for policies.",
    footer = {
      "",
      "A policy's `test_suite` is the suite's or workflow's name, or else the file's without its ending."
    })
public final class Verify implements Action<Verify.Verified> {
  private static final String FOLDER = "tests";

  @Option(
      names = "--proposal-id",
      required = true,
      paramLabel = "ID",
      description = "The proposal, as `agent list` shows it.")
  String proposalId;

  @Option(
      names = "--suite",
      paramLabel = "FILE",
      description =
          "A script or suite. May be repeated. The default is each in the project's .yaze/tests.")
  List<Path> files = List.of();

  @Mixin ScriptParameters parameters;
  @Mixin TimeLimit limit;
  @Mixin Reporting reporting;

  /// `sha256` is that of the ROM for which the scores count.
  record Verified(String proposalId, boolean success, String sha256, List<SuiteResult> suites)
      implements Report {
    @Override
    public String text() {
      return suites.stream()
          .map(suite ->
              "%s\nRecorded %d of %d for '%s' on the result of %s."
                  .formatted(
                      suite.text(),
                      suite.passed(),
                      suite.tests().size(),
                      Text.oneLine(suite.name()),
                      Text.oneLine(proposalId)))
          .collect(Collectors.joining("\n\n"));
    }
  }

  @Override
  public Verified run(Invocation caller) {
    List<Suite> suites = suites(caller);
    Proposals proposals = caller.service(Proposals.class);
    TestResults scores = caller.service(TestResults.class);
    RomBytes tested = proposals.merged(caller, proposalId);
    reporting.check();
    var allowed = limit.timeout();
    Path pictures = pictures(caller);
    var results = new ArrayList<SuiteResult>();
    for (Suite suite : suites) {
      try (var copies =
          new Rehearsal(caller, new RomFile(Bytes.EMPTY, tested), true, pictures, pictures)) {
        results.add(
            reporting.run(
                caller, suite, listener -> new Runner(copies, allowed, true, listener), false));
      }
      scores.record(tested, suite.name(), results.getLast().score(), caller);
    }
    reporting.conclude(caller, results);
    return new Verified(
        proposalId, results.stream().allMatch(SuiteResult::success), tested.sha256(), results);
  }

  /// The scripts may have come with a stranger's project, so they write nowhere else.
  private Path pictures(Invocation caller) {
    Path folder = reporting.pictures(caller);
    Folders.make(folder);
    return folder;
  }

  /// Each under a name of its own, as one score would otherwise replace another.
  private List<Suite> suites(Invocation caller) {
    var names = new HashSet<String>();
    caller.services(TestSuite.class).forEach(builtIn -> names.add(builtIn.suite()));
    var suites = new ArrayList<Suite>();
    for (Path file : files.isEmpty() ? ofProject(caller.project()) : files) {
      suites.add(parameters.read(file));
      if (!names.add(suites.getLast().name())) {
        throw UserError.usage(
            "%s is named '%s', as another suite is".formatted(file, suites.getLast().name()));
      }
    }
    return suites;
  }

  private static List<Path> ofProject(Project project) {
    Path folder = project.ownFile(FOLDER);
    try (Stream<Path> all = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
      List<Path> found =
          all.filter(ScriptFiles::isScript)
              // Editors and Macs leave hidden files with the same ending.
              .filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
              .sorted()
              .toList();
      if (found.isEmpty()) {
        throw UserError.usage("there is no script in " + folder)
            .hint("name one with --suite FILE; `z3ed agent test record --suite FILE` makes one");
      }
      return found;
    } catch (IOException e) {
      throw UserError.cannot("read", folder, e);
    }
  }
}
