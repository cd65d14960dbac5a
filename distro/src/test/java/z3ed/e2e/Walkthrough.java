package z3ed.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import z3ed.api.Words;

/// A desk at which a page is followed from top to bottom. CONTRIBUTING.md has the conventions.
///
/// Every address that a command would use by default is turned to a server of the test's own.
@Tag("once")
abstract class Walkthrough extends Gui {
  /// What differs from run to run: how a page writes it, and how a command announces it.
  private static final Map<String, Pattern> STAND_INS =
      Map.of(
          "proposal-\\d{8}T[\\d-]+|<id>|<ID>|\\bID\\b", Pattern.compile("Proposed (\\S+)"),
          "K7M2QX", Pattern.compile("Hosting session (\\w+)"),
          "3f9a1c07", Pattern.compile("proposal vote (\\w+)"));

  final FakeOllama ollama =
      new FakeOllama(
          "dungeon_add_object", "{\"room\":5,\"object\":\"chest\",\"item\":\"hookshot\"}");

  private final Map<String, String> announced = new HashMap<>();

  @BeforeEach
  final void turnAddresses() {
    env.remove("Z3ED_ROM");
    env.put("PATH", System.getenv("PATH"));
    Stream.of("OLLAMA_HOST", "OPENAI_BASE_URL", "ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL")
        .forEach(name -> env.put(name, ollama.root()));
    env.put("Z3ED_HARNESS_PORT", String.valueOf(URI.create(ollama.root()).getPort()));
    for (String role : List.of("AUTHOR", "COMMITTER")) {
      env.put("GIT_%s_NAME".formatted(role), "test");
      env.put("GIT_%s_EMAIL".formatted(role), "test@example.org");
    }
  }

  @AfterEach
  final void stopOllama() {
    ollama.close();
  }

  void follow(Page page) {
    for (Page.Block block : page.blocks()) {
      block.savedAs().ifPresent(name -> write(name, block.text()));
      if (block.tags().contains("run")) {
        block.examples().forEach(this::tryOut);
      }
    }
  }

  private void tryOut(Page.Example example) {
    Result result = enter(withRealIds(example.line()).replaceFirst("^\\S*/z3ed ", "z3ed "));
    String output = result.out() + result.err();
    assertThat(result.exit() != 0)
        .as("whether this fails: %s%n%s", example.line(), output)
        .isEqualTo(example.fails());
    STAND_INS.forEach((standIn, announcement) ->
        announcement.matcher(output).results().forEach(m -> announced.put(standIn, m.group(1))));
    for (String shown : example.shown()) {
      String regex =
          Stream.of(squeezed(withRealIds(shown)).split("\\.\\.\\.", -1))
              .map(Pattern::quote)
              .collect(joining(".*"));
      assertThat(output.isEmpty() ? Stream.of("") : output.lines().map(Walkthrough::squeezed))
          .as("%s%nshows: %s%nbut prints:%n%s", example.line(), shown, output)
          .anyMatch(line -> line.matches(regex));
    }
  }

  private static String squeezed(String line) {
    return line.strip().replaceAll(" +", " ");
  }

  private String withRealIds(String text) {
    String real = text;
    for (Map.Entry<String, String> id : announced.entrySet()) {
      real = real.replaceAll(id.getKey(), id.getValue());
    }
    return real;
  }

  /// Does what a shell would, but runs z3ed in this process wherever that is the same.
  Result enter(String line) {
    List<String> words = Words.split(line);
    if (line.matches("cd \\S+")) {
      folder = folder.resolve(words.getLast()).normalize();
    } else if (line.matches("export \\w+=\\S+")) {
      String[] variable = words.getLast().split("=", 2);
      env.put(variable[0], variable[1]);
    } else if (line.matches("z3ed gui .*&")) {
      launch(line.replaceAll("z3ed gui|--enable_test_harness|&", "").replace("50052", "0"));
      env.put("Z3ED_HARNESS_PORT", String.valueOf(port));
    } else if (line.startsWith("z3ed collab start")) {
      String[] options =
          words.stream().skip(3).map(w -> w.replace("8765", "0")).toArray(String[]::new);
      try (var server = new CollabServer(this, options)) {
        return new Result(0, server.log(), "");
      }
    } else {
      String own = line.replaceAll("\\b5005[12]\\b", env.get("Z3ED_HARNESS_PORT"));
      // `git setup` has to know the launcher.
      return line.matches("z3ed (?!git setup)[^|<>&$]*")
          ? run(own.substring("z3ed ".length()))
          : shell(own);
    }
    return new Result(0, "", "");
  }
}
