package z3ed.cli;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.workspace.EditOptions;

/// `--help`, `help` and `--version`, from the commands that are present.
final class Help {
  private static final int WIDTH = 100;

  private final Shell shell;
  private final Set<String> verbs;

  Help(Shell shell) {
    this.shell = shell;
    verbs = shell.services().verbs();
  }

  static String resourceOf(String verb) {
    return verb.contains(" ") ? verb.substring(0, verb.indexOf(' ')) : verb;
  }

  static String actionOf(String verb) {
    return verb.substring(verb.indexOf(' ') + 1);
  }

  /// The text that `arguments` ask for, if they ask for help.
  Optional<String> answer(Arguments arguments) {
    List<String> topic = arguments.bareWords().stream().map(Arguments::lower).toList();
    if (arguments.has("--version")) {
      return Optional.of(shell.render(new Version(shell.services().version())));
    }
    if (!topic.isEmpty() && topic.getFirst().equals("help")) {
      topic = topic.subList(1, topic.size());
    } else if (!arguments.words().isEmpty() && !arguments.has("--help") && !arguments.has("-h")) {
      return Optional.empty();
    }
    if (topic.isEmpty()) {
      return Optional.of(overview());
    }
    String start = String.join(" ", topic);
    if (verbs.stream().anyMatch(verb -> verb.startsWith(start + " "))) {
      // A command such as `agent test` is also the start of others.
      String own = topic.size() > 1 && verbs.contains(start) ? command(start) + "\n\n" : "";
      return Optional.of(own + resource(start));
    }
    return Optional.of(command(new Arguments(topic).split(verbs).verb()));
  }

  record Version(String version) implements Report {
    @Override
    public String text() {
      return "z3ed " + version;
    }
  }

  private String overview() {
    var resources = new Table();
    int column = longest(verbs.stream().map(Help::resourceOf));
    verbs.stream()
        .collect(Collectors.groupingBy(Help::resourceOf, TreeMap::new, Collectors.toList()))
        .forEach((resource, own) ->
            row(
                resources,
                "  " + resource,
                column,
                own.equals(List.of(resource))
                    ? parser(resource).description()
                    : own.stream().map(Help::actionOf).collect(joining(", "))));
    return """
    z3ed edits ROMs of The Legend of Zelda: A Link to the Past.

    Usage: z3ed <resource> <action> [options]

    The main job:
      z3ed agent run "Place a bush at 3,4" --rom hack.sfc   describe a change, and get a proposal
      z3ed agent diff --image diff.png                      review it
      z3ed agent accept --proposal-id ID                    write it into the ROM
      z3ed history undo --rom hack.sfc                      take it back

    Commands:
    %s

    Every command takes:
    %s
      --version        Show the version.

    Every edit takes:
    %s

    For more: z3ed help <resource>, z3ed help <resource> <action>\
    """
        .formatted(resources, options(new ProgramOptions()), options(new EditOptions()));
  }

  private static int longest(Stream<String> names) {
    return names.mapToInt(String::length).max().orElse(0);
  }

  /// `text` goes on in further rows where it would pass the width, beside names that take `column`.
  private static void row(Table table, String name, int column, String text) {
    List<String> lines =
        Pattern.compile("(\\S.{0,%d}|\\S+)(?: |$)".formatted(Math.max(40, WIDTH - column - 5)))
            .matcher(text)
            .results()
            .map(line -> line.group(1))
            .toList();
    table.row(name, lines.isEmpty() ? "" : lines.getFirst());
    lines.stream().skip(1).forEach(line -> table.row("", line));
  }

  private static Table options(Object holder) {
    var table = new Table();
    for (OptionSpec option : CommandSpec.forAnnotatedObject(holder).options()) {
      String names =
          String.join(", ", option.names())
              + (option.arity().max() > 0 ? " " + option.paramLabel() : "");
      table.row("  %-15s".formatted(names), String.join(" ", option.description()));
    }
    return table;
  }

  private String resource(String resource) {
    var table = new Table();
    List<String> own =
        verbs.stream().filter(verb -> (verb + " ").startsWith(resource + " ")).toList();
    int column = longest(own.stream());
    own.forEach(verb -> row(table, "  " + verb, column, parser(verb).description()));
    return "Usage: z3ed %s <action> [options]\n\n%s\n\nFor the options: z3ed help %s <action>"
        .formatted(resource, table, resource);
  }

  private String command(String verb) {
    CommandSpec spec = parser(verb).spec();
    spec.parser().separator(" ");
    spec.usageMessage()
        .width(WIDTH)
        .longOptionsMaxWidth(30)
        .sortOptions(false)
        .abbreviateSynopsis(true)
        .descriptionHeading("%n")
        .parameterListHeading("%n")
        .optionListHeading("%n")
        .requiredOptionMarker('*');
    String usage = spec.commandLine().getUsageMessage(CommandLine.Help.Ansi.OFF).stripTrailing();
    return usage.replace(System.lineSeparator(), "\n")
        + (spec.options().stream().anyMatch(OptionSpec::required) ? "\n\n* is required." : "");
  }

  private Parser parser(String verb) {
    return Parser.forPerson(verb, shell, StagedFiles.confined());
  }
}
