package z3ed.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;

@Verb("completion")
@Command(
    description =
        "Print the script that makes a shell complete z3ed's commands, plugins' included.",
    footer = {
      "",
      "In ~/.bashrc:  eval \"$(z3ed completion bash)\"",
      "In ~/.zshrc, after compinit:  eval \"$(z3ed completion zsh)\""
    })
public final class Completion implements Action<Completion.Lines> {
  enum Dialect {
    BASH,
    ZSH
  }

  @Parameters(index = "0", paramLabel = "SHELL", description = "bash or zsh.")
  Dialect dialect;

  @Parameters(
      index = "1..*",
      paramLabel = "WORD",
      description =
          "For the script, after --: the words so far. Prints what the last could become.")
  @Nullable List<String> words;

  record Lines(List<String> lines) implements Report {
    @Override
    public String text() {
      return String.join("\n", lines);
    }
  }

  @Override
  public Lines run(Invocation caller) {
    if (words == null) {
      // It asks each time, so that it knows a plugin's commands as soon as they are there.
      return new Lines(
          Text.resource(
                  Completion.class, dialect == Dialect.BASH ? "completion.bash" : "completion.zsh")
              .lines()
              .toList());
    }
    // Bash makes three words of --format=json.
    String typed = words.getLast().equals("=") ? "" : words.getLast();
    List<String> before =
        words.subList(0, words.size() - 1).stream().filter(word -> !word.equals("=")).toList();
    return new Lines(
        candidates(((Caller) caller).shell(), before, typed)
            .filter(word -> word.startsWith(typed))
            .distinct()
            .sorted()
            .toList());
  }

  /// None, where the shell should offer files.
  private static Stream<String> candidates(Shell shell, List<String> before, String typed) {
    Set<String> verbs = shell.services().verbs();
    var arguments = new Arguments(before);
    boolean asksHelp = !before.isEmpty() && before.getFirst().equals("help");
    Optional<String> verb = arguments.verb(verbs);
    CommandSpec spec =
        verb.map(known -> Parser.forPerson(known, shell, StagedFiles.confined()).spec())
            .orElseGet(() -> CommandSpec.forAnnotatedObject(new ProgramOptions()));
    OptionSpec open =
        before.isEmpty() ? null : spec.optionsMap().get(before.getLast().replace('_', '-'));
    if (open != null && open.arity().min() > 0) {
      return values(open);
    } else if (typed.startsWith("-")) {
      return spec.optionsMap().keySet().stream().filter(name -> name.startsWith("--"));
    }
    String start =
        arguments.bareWords().stream()
            .skip(asksHelp ? 1 : 0)
            .map(word -> word + " ")
            .collect(joining());
    // A command such as `agent test` is also the start of others.
    return Stream.concat(
        spec.positionalParameters().stream().limit(1).flatMap(Completion::values),
        Stream.concat(verbs.stream(), Stream.of("help").filter(_ -> !asksHelp))
            .filter(known -> known.startsWith(start))
            .map(known -> Help.resourceOf(known.substring(start.length()))));
  }

  private static Stream<String> values(ArgSpec arg) {
    var values = new ArrayList<String>();
    Optional.ofNullable(arg.completionCandidates()).ifPresent(all -> all.forEach(values::add));
    return values.stream()
        .map(value -> arg.type().isEnum() ? value.toLowerCase(Locale.ROOT) : value);
  }
}
