package z3ed.e2e;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocsIT extends Desk {
  @Test
  void theCommandReferenceIsWhatTheDeclarationsSay() {
    var page =
        new StringBuilder(
            "# Commands\n\nGenerated from the commands' declarations. [The command line](reference/command-line.md) has the options that all of them share.\n");
    List<String> shared = List.of("--dry-run", "--sandbox", "--output", "--no-expand", "--force");
    for (JsonNode resource : json("agent describe").get("resources")) {
      page.append("\n## ").append(resource.get("name").asText()).append('\n');
      for (JsonNode action : resource.get("actions")) {
        boolean edits = action.get("arguments").findValuesAsText("name").containsAll(shared);
        page.append(
            "\n### `%s`\n\n%s%s\n"
                .formatted(
                    action.get("command").asText(),
                    action.get("description").asText(),
                    edits ? " It takes the options of an edit." : ""));
        List<JsonNode> arguments =
            action
                .get("arguments")
                .valueStream()
                .filter(a -> !edits || !shared.contains(a.get("name").asText()))
                .toList();
        page.append(arguments.isEmpty() ? "" : "\n| Argument | Type | Meaning |\n|---|---|---|\n");
        for (JsonNode argument : arguments) {
          String names =
              Stream.concat(Stream.of(argument.get("name")), argument.get("aliases").valueStream())
                  .map(n -> "`" + n.asText() + "`")
                  .collect(joining(", "));
          String type =
              argument.get("type").asText()
                  + (argument.get("required").asBoolean() ? ", required" : "");
          page.append(
              "| %s | %s | %s |\n".formatted(names, type, argument.get("description").asText()));
        }
        page.append(
            edits || action.get("returns").isEmpty()
                ? ""
                : "\nJSON keys: `"
                    + String.join("`, `", action.get("returns").findValuesAsText("name"))
                    + "`.\n");
      }
    }
    Expected.check(ROOT.resolve("docs/commands.md"), page.toString());
  }
}
