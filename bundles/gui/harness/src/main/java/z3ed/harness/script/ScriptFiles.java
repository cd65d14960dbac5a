package z3ed.harness.script;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.Json;
import z3ed.api.workspace.YamlValue;

/// Reads scripts: JSONL, JSON recordings and YAML workflows, each known by its name's ending. All
/// is checked before a step runs.
///
/// @param overrides parameters that win over those in the files
/// @param admit sees each file before it is read, and may refuse it
public record ScriptFiles(Map<String, String> overrides, UnaryOperator<Path> admit) {
  private static final int MOST_STEPS = 1_000_000;
  static final String UNTITLED = "Untitled Recording";

  /// For a person, who may name any file.
  public static ScriptFiles unconfined(Map<String, String> overrides) {
    return new ScriptFiles(overrides, UnaryOperator.identity());
  }

  /// Whether its name is that of a script or a suite.
  public static boolean isScript(Path file) {
    return endsIn(file, "jsonl|ndjson|json|ya?ml");
  }

  static boolean endsIn(Path file, String endings) {
    return String.valueOf(file.getFileName()).matches("(?is).*\\.(" + endings + ")");
  }

  static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /// A suite, or a script as a suite of one test.
  public Suite read(Path file) {
    if (!endsIn(file, "ya?ml")) {
      return Suite.of(script(file, Map.of()));
    }
    YamlValue root = yaml(file);
    return isSuite(root)
        ? new SuiteReader(this, file).read(root)
        : Suite.of(workflow(root, file, overrides));
  }

  /// `parameters` are those that a suite gives it.
  Script script(Path file, Map<String, String> parameters) {
    var all = new HashMap<>(parameters);
    all.putAll(overrides);
    if (endsIn(file, "ya?ml")) {
      return workflow(yaml(file), file, all);
    }
    String text = Text.decode(content(file), file);
    return endsIn(file, "jsonl|ndjson")
        ? lines(text, file, new StepReader(all))
        : recording(text, file, new StepReader(all));
  }

  private Bytes content(Path file) {
    Path real = admit.apply(file);
    if (!Files.isRegularFile(real)) {
      throw HarnessTransport.Refusal.NOT_FOUND.because(
          "cannot read %s: %s"
              .formatted(file, Files.exists(real) ? "it is not an ordinary file" : "no such file"));
    } else if (!isScript(file)) {
      throw new UserError(file + " is not a script: its name should end in .jsonl, .json or .yaml");
    }
    return Bytes.read(real, Text.LIMIT);
  }

  private static boolean isSuite(YamlValue root) {
    return root.keys().keySet().stream().anyMatch("test_groups"::equalsIgnoreCase);
  }

  private YamlValue yaml(Path file) {
    return YamlValue.parse(content(file), file, "steps");
  }

  private static Script lines(String text, Path file, StepReader reader) {
    var steps = new ArrayList<Step>();
    Iterator<String> lines = text.lines().iterator();
    for (int number = 1; lines.hasNext(); number++) {
      requireFew(number, file);
      String line = lines.next().strip();
      if (!line.isEmpty() && !line.startsWith("#") && !line.startsWith("//")) {
        steps.add(reader.read(Json.line(line, file, number), file + " line " + number));
      }
    }
    return whole(stem(file), steps, file);
  }

  private static Script recording(String text, Path file, StepReader reader) {
    ObjectNode root = Json.parse(text, file);
    if (root.has("schema_version") && !root.get("schema_version").asText().equals("1")) {
      throw new UserError(
          "%s has schema_version %s, and only 1 is known"
              .formatted(file, root.get("schema_version")));
    } else if (!root.path("steps").isArray()) {
      throw new UserError(file + " should have `steps`, a list")
          .hint("a file with a step on each line should end in .jsonl");
    }
    requireFew(root.get("steps").size(), file);
    var steps = new ArrayList<Step>();
    for (int line : linesOfSteps(text)) {
      steps.add(reader.read(root.get("steps").get(steps.size()), file + " line " + line));
    }
    String name = root.path("name").asText("");
    return whole(name.isBlank() || name.equals(UNTITLED) ? stem(file) : name, steps, file);
  }

  /// Where each begins, which a tree does not tell.
  private static List<Integer> linesOfSteps(String text) {
    var lines = new ArrayList<Integer>();
    try (JsonParser parser = new JsonFactory().createParser(text)) {
      parser.nextToken();
      while (!"steps".equals(parser.nextFieldName())) {
        parser.nextToken();
        parser.skipChildren();
      }
      parser.nextToken();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        lines.add(parser.currentTokenLocation().getLineNr());
        parser.skipChildren();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return lines;
  }

  private static Script workflow(YamlValue root, Path file, Map<String, String> given) {
    if (isSuite(root)) {
      throw root.mistake("this is a suite, and a suite cannot hold another");
    }
    String name =
        root.at("workflow").or(() -> root.at("name")).map(YamlValue::text).orElse(stem(file));
    var _ = root.at("description");
    Map<String, String> parameters = parameters(root);
    parameters.putAll(given);
    List<YamlValue> items = root.get("steps").list();
    root.requireNoMore();
    var reader = new StepReader(parameters);
    return whole(
        name, items.stream().map(item -> reader.read(item.json(3), item.place())).toList(), file);
  }

  /// Those under the `parameters` of a workflow, or of a suite's test.
  static Map<String, String> parameters(YamlValue owner) {
    var parameters = new HashMap<String, String>();
    owner
        .list("parameters")
        .forEach(all ->
            all.keys().forEach((name, value) -> parameters.put(name, value.json(0).asText())));
    return parameters;
  }

  private static void requireFew(int count, Path file) {
    if (count > MOST_STEPS) {
      throw new UserError(file + " is over the limit of 1,000,000 lines for a script");
    }
  }

  private static Script whole(String name, List<Step> steps, Path file) {
    if (steps.isEmpty()) {
      throw new UserError(file + " has no steps, so it would test nothing");
    }
    return new Script(name, steps);
  }
}
