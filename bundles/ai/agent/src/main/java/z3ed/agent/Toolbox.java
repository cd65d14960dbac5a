package z3ed.agent;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.BigIntegerNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.agent.api.Chat;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.ai.Image;
import z3ed.api.ai.Tool;
import z3ed.api.ai.ToolCall;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Sandbox;
import z3ed.api.store.Json;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Workspace;

/// The commands of one sandbox, as tools.
final class Toolbox {
  private static final Tool FIND =
      Tool.of(
          "find_commands",
          "Find more commands, with their options.",
          List.of(
              new Tool.Parameter("query", "string", true, "A few words, such as 'dungeon door'.")));
  private static final Tool RUN =
      Tool.of(
          "run_command",
          "Run any command that find_commands lists.",
          List.of(
              new Tool.Parameter(
                  "command",
                  "string",
                  true,
                  "Such as: dungeon find --sprite 'blue soldier'. Quotes group words; there are no escapes.")));

  private static final int MOST_FOUND = 4;
  private static final int MOST_NAMED = 20;
  private static final int MOST_CHANGES = 20;

  /// How many of the commonest commands come before those of plugins.
  private static final int BEFORE_PLUGINS = 10;

  /// What a command gave.
  ///
  /// @param data a query's answer, or an edit's changes
  record Done(String text, List<Image> images, @Nullable Record data, List<String> warnings) {}

  /// What an edit did.
  public record Edited(List<Change> changes, List<String> notes) {}

  private final Invocation caller;
  private final Sandbox sandbox;
  private final Pages pages;
  private final Function<List<String>, Sandbox.Ran> runner;
  private final Map<String, String> verbsByName = new HashMap<>();
  private final Map<String, String> namesByVerb = new TreeMap<>();

  /// `runner` runs a command in `sandbox`, and may refuse to.
  Toolbox(
      Invocation caller, Sandbox sandbox, Pages pages, Function<List<String>, Sandbox.Ran> runner) {
    this.caller = caller;
    this.sandbox = sandbox;
    this.pages = pages;
    this.runner = runner;
    Set<String> own = Set.of(FIND.name(), RUN.name(), Pages.READ_MORE.name(), Chat.ASK);
    // A plugin's command never takes the name of a built-in one.
    sandbox.verbs().stream()
        .sorted(Comparator.comparing(verb -> !sandbox.isBuiltIn(verb)))
        .forEach(verb -> {
          String name =
              CommandTool.freeName(verb, one -> own.contains(one) || verbsByName.containsKey(one));
          verbsByName.put(name, verb);
          namesByVerb.put(verb, name);
        });
  }

  List<String> verbs() {
    return List.copyOf(namesByVerb.keySet());
  }

  Stream<CommandTool> commands() {
    return verbs().stream().map(this::command);
  }

  private CommandTool command(String verb) {
    return new CommandTool(requireNonNull(namesByVerb.get(verb)), sandbox.declaration(verb));
  }

  /// `always`, the tools that reach all commands, and as many of the commonest as fit in
  /// `characters`.
  List<Tool> firstTools(List<Tool> always, int characters) {
    var wanted =
        new ArrayList<>(
            Text.resource(Toolbox.class, "first-tools.txt")
                .lines()
                .filter(namesByVerb::containsKey)
                .toList());
    wanted.addAll(
        Math.min(BEFORE_PLUGINS, wanted.size()),
        verbs().stream()
            .filter(verb -> !sandbox.isBuiltIn(verb) && !wanted.contains(verb))
            .toList());
    var rest = new ArrayList<>(List.of(FIND, RUN, Pages.READ_MORE));
    rest.addAll(always);
    int left = characters - rest.stream().mapToInt(Toolbox::size).sum();
    var tools = new ArrayList<Tool>();
    for (String verb : wanted) {
      Tool tool = command(verb).tool();
      if (size(tool) <= left
          && rest.stream().noneMatch(other -> other.name().equals(tool.name()))) {
        left -= size(tool);
        tools.add(tool);
      }
    }
    tools.addAll(rest);
    return tools;
  }

  /// With what the wordiest provider wraps around it.
  private static int size(Tool tool) {
    return tool.name().length()
        + tool.description().length()
        + tool.schema().toString().length()
        + 80;
  }

  /// Throws [UserError] if they are not an object.
  static JsonNode arguments(ToolCall call) {
    try {
      return call.arguments().isBlank()
          ? Json.object()
          : whole(Json.parse(call.arguments(), "the call"));
    } catch (UserError e) {
      throw e.hint("give one JSON object, with a hexadecimal number in quotes, such as \"0x34\"");
    }
  }

  /// Some servers write every number with a point.
  private static JsonNode whole(JsonNode value) {
    if (value instanceof ObjectNode object) {
      object.properties().forEach(field -> field.setValue(whole(field.getValue())));
    } else if (value instanceof ArrayNode list) {
      return list.arrayNode().addAll(list.valueStream().map(Toolbox::whole).toList());
    }
    return value.canConvertToExactIntegral()
        ? BigIntegerNode.valueOf(value.bigIntegerValue())
        : value;
  }

  /// Any command can be called by its name, whether it was offered or not. Throws [UserError] for
  /// the model to read.
  Done call(String name, JsonNode arguments) {
    if (name.equals(Pages.READ_MORE.name())) {
      return said(pages.read(arguments));
    } else if (name.equals(FIND.name())) {
      return said(pages.first(find(arguments.path("query").asText())));
    } else if (name.equals(RUN.name())) {
      return runLine(arguments.path("command").asText());
    }
    String verb = verbsByName.get(name);
    if (verb == null) {
      throw UserError.usage("there is no tool '%s'".formatted(name))
          .hint("the tools are the queries and edits; only a person can accept, undo or install");
    }
    CommandTool command = command(verb);
    return run(command.completed(command.words(arguments)));
  }

  /// The hints of errors name `z3ed help` and `--help`, so those answer here too.
  private Done runLine(String typed) {
    List<String> all = Words.split(typed.strip().replaceFirst("^z3ed\\s+", ""));
    List<String> words =
        all.stream()
            .dropWhile("help"::equals)
            .filter(word -> !word.equals("--help") && !word.equals("-h"))
            .toList();
    String line = String.join(" ", words) + " ";
    Optional<CommandTool> known =
        verbs().stream()
            .filter(verb -> line.startsWith(verb + " "))
            .max(Comparator.comparingInt(String::length))
            .map(this::command);
    return words.equals(all)
        ? run(known.map(command -> command.completed(words)).orElse(words))
        : said(pages.first(known.map(CommandTool::usage).orElseGet(() -> find(line))));
  }

  private static Done said(String text) {
    return new Done(text, List.of(), null, List.of());
  }

  private String find(String query) {
    List<String> words =
        Stream.of(query.toLowerCase(Locale.ROOT).split("[^a-z0-9]+"))
            .map(word -> word.replaceFirst("(?<=...)s$", ""))
            .filter(word ->
                word.length() > 2 && !word.matches("the|and|for|has|which|what|where|with|all"))
            .map(word -> word.matches("enemy|enemie|monster") ? "sprite" : word)
            .toList();
    var scores = new LinkedHashMap<CommandTool, Integer>();
    commands()
        .forEach(tool -> {
          String usage = tool.usage().toLowerCase(Locale.ROOT);
          scores.put(
              tool,
              words.stream()
                  .mapToInt(word ->
                      tool.command().verb().contains(word) ? 3 : usage.contains(word) ? 1 : 0)
                  .sum());
        });
    List<CommandTool> found =
        scores.entrySet().stream()
            .filter(entry -> entry.getValue() > 0)
            .sorted(Map.Entry.<CommandTool, Integer>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
    if (found.isEmpty()) {
      return (words.isEmpty() ? "" : "Nothing fits. ")
          + "All commands: "
          + String.join(", ", verbs());
    }
    String others =
        found.stream()
            .skip(MOST_FOUND)
            .limit(MOST_NAMED)
            .map(tool -> tool.command().verb())
            .collect(joining(", "));
    return found.stream().limit(MOST_FOUND).map(CommandTool::usage).collect(joining("\n"))
        + (others.isEmpty() ? "" : "\nAlso: " + others);
  }

  private Done run(List<String> words) {
    Sandbox.State before = sandbox.state();
    Sandbox.Ran ran = runner.apply(words);
    Sandbox.State after = sandbox.state();
    var lines = new StringJoiner("\n");
    ran.warnings().forEach(warning -> lines.add("warning: " + warning));
    Record data = ran.answer();
    if (data == null) {
      List<Change> changes =
          caller.service(Workspace.class).diff(before.result(), after.result(), caller);
      lines.add(changes.isEmpty() ? "No change to the ROM." : Change.list(changes, MOST_CHANGES));
      ran.notes().forEach(lines::add);
      data = new Edited(changes, ran.notes());
    } else {
      lines.add(Report.textOf(data));
    }
    var images = new ArrayList<Image>();
    for (Image image : newImages(before, after)) {
      if (isViewable(image)) {
        images.add(image);
      } else {
        lines.add("The picture is too large to be shown; draw less, or at a smaller scale.");
      }
    }
    var kept = new TreeMap<>(after.files());
    kept.remove(CommandTool.GLANCE);
    sandbox.restore(new Sandbox.State(after.base(), after.result(), after.notes(), kept));
    String text = lines.toString().replace("Wrote " + CommandTool.GLANCE + ".", "Drawn.");
    return new Done(pages.first(text), images, pages.fits(text) ? data : null, ran.warnings());
  }

  private static List<Image> newImages(Sandbox.State before, Sandbox.State after) {
    return after.files().entrySet().stream()
        .filter(file -> !file.getValue().equals(before.files().get(file.getKey())))
        .flatMap(file -> Image.of(file.getValue()).stream())
        .toList();
  }

  /// Claude takes no side over 8,000 pixels, and in a long conversation none over 2,000. A PNG has
  /// its size at a fixed place.
  private static boolean isViewable(Image image) {
    ByteBuffer png = image.content().resized(24).buffer();
    return image.content().size() <= Image.LIMIT
        && (!image.mediaType().equals("image/png")
            || Math.max(png.getInt(16), png.getInt(20)) <= 2000);
  }
}
