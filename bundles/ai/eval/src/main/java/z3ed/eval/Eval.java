package z3ed.eval;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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
import z3ed.api.command.Table;
import z3ed.api.command.Verb;

@Verb("agent eval")
@OwnProcess
@Command(description = "Measure one model, or compare several, on tasks on the demo ROM.")
public final class Eval implements Action<Eval.Result> {
  @Option(
      names = "--model",
      paramLabel = "PROVIDER:MODEL",
      description =
          "Such as ollama:qwen3:8b, or a provider alone. Repeat it, or put commas in --ai-model, to compare.")
  List<String> models = List.of();

  @Option(
      names = "--task",
      split = ",",
      paramLabel = "ID",
      description =
          "Only these tasks. The first words of an id, such as dungeon, stand for all that start so.")
  List<String> names = List.of();

  @Option(
      names = "--level",
      split = ",",
      paramLabel = "LEVEL",
      description = "Only tasks of these levels: simple, look, open, long, trap.")
  List<Task.Level> levels = List.of();

  @Option(names = "--list", description = "Show the tasks, and run none.")
  boolean list;

  @Option(
      names = "--pass-mark",
      paramLabel = "PERCENT",
      description = "Exit with 1 if a model's success rate is below this.")
  int passMark;

  @Option(names = "--progress", description = "Tell of each task on stderr as it ends.")
  boolean progress;

  @Mixin ProviderOptions provider = new ProviderOptions();

  /// `tasks` for `--list`, and otherwise `models`.
  public record Result(@Nullable List<Task> tasks, @Nullable List<Score> models) implements Report {
    @Override
    public String text() {
      if (tasks == null) {
        return new Scores(requireNonNull(models)).text();
      }
      var table = new Table("Task", "Level", "Prompt");
      tasks.forEach(task -> table.row(task.id(), task.level(), task.prompt()));
      return table + "\n" + Numbers.count(tasks.size(), "task") + ".";
    }
  }

  @Override
  public Result run(Invocation caller) {
    int mark = Numbers.within("--pass-mark", passMark, 0, 100);
    List<Task> tasks = tasks();
    if (list) {
      return new Result(tasks, null);
    }
    List<Score> scores = measure(caller, contenders(provider.apply(caller)), tasks);
    for (Score score : scores) {
      if (score.successRate() < mark) {
        caller.warn("%s is below the pass mark of %d%%".formatted(score.model(), mark));
        caller.markFailed();
      }
    }
    return new Result(null, scores);
  }

  private List<Task> tasks() {
    List<Task> all = Task.all();
    for (String name : names) {
      if (all.stream().noneMatch(task -> task.isCalled(name.strip()))) {
        throw UserError.usage("there is no task '%s'".formatted(name))
            .hint("`z3ed agent eval --list` shows them");
      }
    }
    List<Task> chosen =
        all.stream()
            .filter(task ->
                names.isEmpty() || names.stream().map(String::strip).anyMatch(task::isCalled))
            .filter(task -> levels.isEmpty() || levels.contains(task.level()))
            .toList();
    if (chosen.isEmpty()) {
      throw UserError.usage("none of those tasks is of that level");
    }
    return chosen;
  }

  private List<Contender> contenders(Invocation caller) {
    if (!models.isEmpty() && provider.model != null) {
      throw UserError.usage("give --model or --ai-model, not both");
    }
    List<String> choices = models.stream().flatMap(Eval::commaSeparated).toList();
    if (models.isEmpty()) {
      ProviderOptions.suggestions(caller).forEach(caller::warn);
      String name = ProviderOptions.chosen(caller).name();
      choices =
          provider.model == null
              ? List.of(name)
              : commaSeparated(provider.model).map(model -> name + ":" + model).toList();
    }
    return choices.stream().map(choice -> Contender.of(caller, choice)).toList();
  }

  private static Stream<String> commaSeparated(String text) {
    return Stream.of(text.split(",", -1));
  }

  /// All take the first task before any goes on, so that a mistyped model shows at once. The rest
  /// go model by model, as a local server is slow to change between them.
  private List<Score> measure(Invocation caller, List<Contender> contenders, List<Task> tasks) {
    try (var bench = new Bench(caller)) {
      List<Attempt> firsts =
          contenders.stream()
              .map(contender -> attempt(bench, contender, tasks.getFirst()))
              .toList();
      var scores = new ArrayList<Score>();
      for (Contender contender : contenders) {
        var attempts = new ArrayList<>(List.of(firsts.get(scores.size())));
        tasks.stream().skip(1).forEach(task -> attempts.add(attempt(bench, contender, task)));
        scores.add(Score.of(contender.name(), attempts));
      }
      return scores;
    }
  }

  private Attempt attempt(Bench bench, Contender contender, Task task) {
    Attempt attempt = Attempt.make(bench, contender, task);
    if (progress) {
      String line =
          "%s %s: %s"
              .formatted(contender.name(), task.id(), attempt.passed() ? "passed" : "failed");
      new PrintStream(contender.caller().streams().err(), true, UTF_8)
          .print(Text.oneLine(line) + "\n");
    }
    return attempt;
  }
}
