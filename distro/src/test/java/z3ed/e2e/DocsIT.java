package z3ed.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.store.AtomicFile;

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

  @Test
  void theReadmesMainJobRunsAndMakesItsPicture() throws IOException {
    env.remove("Z3ED_ROM");
    String id = "";
    List<String> lines =
        Text.read(ROOT.resolve("README.md"))
            .lines()
            .filter(line -> line.matches("(\\$ )?\\./z3ed .*|\\$ export .*"))
            // It stays open until it is closed, and has tests of its own.
            .filter(line -> !line.startsWith("./z3ed gui"))
            .toList();
    assertThat(lines).hasSizeGreaterThanOrEqualTo(6);
    for (String line : lines) {
      List<String> words =
          Words.split(
              line.replaceFirst("^\\$ ", "")
                  .replaceFirst(" +#.*", "")
                  .replaceAll("proposal-\\d\\S+", id));
      if (words.getFirst().equals("export")) {
        env.put("Z3ED_ROM", words.getLast().substring("Z3ED_ROM=".length()));
        continue;
      }
      Matcher proposed =
          Pattern.compile("Proposed (\\S+)")
              .matcher(ok(Words.join(words.subList(1, words.size()))).out());
      id = proposed.find() ? proposed.group(1) : id;
    }
    assertThat(history()).endsWith("edit", "undo");
    if (Boolean.getBoolean("update")) {
      AtomicFile.write(ROOT.resolve("docs/pictures/review.png"), read(folder.resolve("diff.png")));
    }
    assertThat(
            Arrays.equals(
                pixels(folder.resolve("diff.png")),
                pixels(ROOT.resolve("docs/pictures/review.png"))))
        .as("the README's picture is current")
        .isTrue();
  }

  private static int[] pixels(Path png) throws IOException {
    BufferedImage image = ImageIO.read(png.toFile());
    return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
  }
}
