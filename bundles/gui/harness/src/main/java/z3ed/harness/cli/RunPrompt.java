package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Returns;
import z3ed.api.command.Verb;
import z3ed.harness.script.Script;
import z3ed.harness.script.Step;
import z3ed.harness.script.Suite;
import z3ed.harness.script.SuiteResult;
import z3ed.workbench.api.Panel;

@Verb("agent test")
@OwnProcess
@Returns(SuiteResult.class)
@Command(
    description =
        "Test the workbench by a sentence, such as \"Open Dungeon editor and verify it loads\".",
    footer = {
      "",
      "A prompt that fits none of the built-in patterns goes to the model, if one is configured."
    })
public final class RunPrompt implements Action<Record> {
  private static final int LONGEST_PROMPT = 4000;

  @Option(
      names = "--prompt",
      required = true,
      paramLabel = "TEXT",
      description = "What to do and to check.")
  String prompt;

  @Option(names = "--dry-run", description = "Only show the steps, as a script holds them.")
  boolean dryRun;

  @Option(
      names = "--yes",
      description = "Let a model's steps edit and save the ROM without asking.")
  boolean yes;

  @Mixin Venue venue;
  @Mixin Reporting reporting;
  @Mixin ProviderOptions provider;

  /// Its text is JSONL, which `replay` reads.
  record Planned(List<JsonNode> steps) implements Report {
    @Override
    public String text() {
      return steps.stream().map(JsonNode::toString).collect(Collectors.joining("\n"));
    }
  }

  @Override
  public Record run(Invocation caller) {
    Numbers.within("the length of --prompt", prompt.strip().length(), 1, LONGEST_PROMPT);
    List<Panel.Card> cards = caller.services(Panel.class).stream().map(Panel::card).toList();
    List<Step> steps =
        Phrases.steps(prompt, cards, () -> !hasRunning() || venue.isOurs(caller))
            .orElseGet(() -> fromModel(caller, new ModelSteps(cards)));
    if (dryRun) {
      return new Planned(steps.stream().<JsonNode>map(Step::json).toList());
    }
    Suite suite = Suite.of(new Script(ProviderOptions.withoutKeys(caller, prompt), steps));
    return venue.run(caller, suite, true, reporting);
  }

  private List<Step> fromModel(Invocation caller, ModelSteps model) {
    List<Step> steps =
        model
            .ask(provider.apply(caller), prompt, () -> widgets(caller))
            .orElseThrow(() -> {
              var error =
                  UserError.usage(
                      "the prompt fits no pattern, and no model is configured to read it");
              Phrases.EXAMPLES.forEach(
                  example -> error.hint("a pattern: \"%s\"".formatted(example)));
              return error.hint(
                  "or choose a model with --ai-provider; `z3ed agent providers` lists them");
            });
    if (!dryRun && !yes && !venue.isThrowaway() && !steps.stream().allMatch(model::onlyLooks)) {
      confirm(caller, steps);
    }
    return steps;
  }

  /// Whether the steps are for a workbench that can be asked now.
  private boolean hasRunning() {
    return !venue.isOwn() && (!dryRun || venue.endpoint.isGiven());
  }

  private List<String> widgets(Invocation caller) {
    if (!hasRunning()) {
      return List.of();
    }
    try (var harness = venue.connect(caller)) {
      return new Discovery().find(harness).widgets().map(Discovery.Widget::path).toList();
    }
  }

  /// Clicks can save and accept, which is never a model's to decide.
  private static void confirm(Invocation caller, List<Step> steps) {
    if (!caller.canAsk()) {
      var error = new UserError("the model's steps could change your ROM, so none was run");
      steps.forEach(step -> error.hint("it would " + step.text()));
      throw error.hint("--yes runs a model's steps unseen, and --headless runs them on a copy");
    }
    steps.forEach(step -> Reporting.tell(caller, "  " + Text.oneLine(step.text())));
    if (!caller
        .ask("Run the model's steps on your workbench? [y/N] ")
        .orElse("")
        .strip()
        .matches("(?i)y|yes")) {
      throw new UserError("no step was run");
    }
  }
}
