package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import z3ed.api.Words;
import z3ed.api.store.AtomicFile;

/// The manual's examples work, its commands exist, and its links lead somewhere.
class ManualIT extends Walkthrough {
  /// The words after each `z3ed` of a line of shell, up to the end of that command.
  private static final Pattern INVOCATION =
      Pattern.compile(
          "(?:^|[|&;(] *|=\\S* +|-- )(?:\\S*/)?z3ed +((?:'[^']*'|\"[^\"]*\"|[^|&;<>)'\"])+)");

  /// A demo project, made once.
  @TempDir static Path demo;

  static Stream<Page> pagesWithExamples() {
    return Page.all().stream()
        .filter(page -> page.file().startsWith(ROOT.resolve("docs")))
        .filter(page -> page.blocks().stream().anyMatch(block -> block.tags().contains("run")));
  }

  @ParameterizedTest
  @MethodSource("pagesWithExamples")
  void itsExamplesWork(Page page) {
    if (page.text().contains("\n$ git ") || page.text().contains("\ngit ")) {
      require("git");
    }
    if (page.toString().matches("docs.(reference|from-yaze).*")) {
      startInTheDemo();
    }
    follow(page);
  }

  private void startInTheDemo() {
    if (!Files.exists(demo.resolve("demo.sfc"))) {
      ok("demo " + Words.quote(demo.toString()));
    }
    sh("cp -R %s/. . && cp demo.sfc hack.sfc".formatted(Words.quote(demo.toString())));
  }

  @Test
  void thePluginGuidesCommandCompilesAndWorks() {
    Page guide = Page.at("docs/guides/plugins.md");
    String source = guide.text().replaceFirst("(?s).*?```java\npackage example;(.*?)```.*", "$1");
    new Jar("quest", "1")
        .source("example.Harden", source)
        .file("META-INF/services/z3ed.api.command.CommandHandler", "example.Harden\n")
        .writeTo(folder.resolve("quest.jar"));
    ok("plugin install quest.jar");
    guide.blocks().stream()
        .filter(block -> block.text().contains("z3ed quest harden"))
        .flatMap(block -> block.examples().stream())
        .forEach(example -> ok(example.line().substring("z3ed ".length())));
    assertThat(ok("history list --rom try/demo.sfc").out()).contains("[undone] quest harden");
  }

  @Test
  void everyCommandThatItNamesIsDeclared() {
    var declarations = new Declarations(json("agent describe"));
    var faults = new ArrayList<String>();
    for (Page page : Page.all()) {
      BiConsumer<String, Boolean> check =
          (line, whole) -> {
            // Those are the plugins that the manual builds.
            if (!line.matches("(example|quest) .*")) {
              declarations
                  .fault(Words.split(line), whole)
                  .ifPresent(fault -> faults.add("%s: %s: %s".formatted(page, line, fault)));
            }
          };
      page.blocks().stream()
          .filter(block -> block.isShell() && !block.tags().contains("run"))
          .flatMap(block -> block.examples().stream())
          .flatMap(example -> INVOCATION.matcher(example.line()).results())
          .forEach(match -> check.accept(match.group(1), true));
      for (String span : page.spans()) {
        String line = span.replaceFirst("^(\\./)?z3ed ", "").replaceAll("[\\[\\]]| [|&<>] .*", "");
        String first = line.split(" ", 2)[0];
        // git has commands of its own.
        if (span.matches("(\\./)?z3ed .*")
            || (declarations.begins(first) && !first.equals("git"))) {
          check.accept(line, false);
        }
      }
      page.blocks().stream()
          .filter(block ->
              !block.isShell() && block.text().matches("(?sm).*^(\\$ )?z3ed [a-z]+ [a-z-]+ .*"))
          .forEach(block -> faults.add(page + ": a block of commands is not marked sh or console"));
    }
    assertThat(faults).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "rom infos, no such command",
    "overworld get-tile --map 0 --x 1 --why 2, does not take --why",
    "overworld get-tile --map 0 --x 1, needs --y",
    "overworld get-tile --map 0 --x one --y 1, takes a number",
    "rom info hack.sfc, does not take hack.sfc"
  })
  void aWrongExampleIsFound(String line, String fault) {
    assertThat(
            new Declarations(json("agent describe")).fault(Words.split(line), true).orElseThrow())
        .contains(fault);
  }

  @Test
  void everyLinkLeadsSomewhereAndTheIndexToEveryPage() {
    var broken = new ArrayList<String>();
    for (Page page : Page.all()) {
      for (String link : page.links()) {
        String[] parts = link.split("#", 2);
        Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
        if (!Files.exists(target)
            || (parts.length > 1 && !Page.at(target.toString()).anchors().contains(parts[1]))) {
          broken.add(page + ": " + link);
        }
      }
    }
    assertThat(broken).isEmpty();

    Page index = Page.at("docs/README.md");
    var unlisted =
        new ArrayList<>(
            Page.all().stream()
                .map(Page::file)
                .filter(file -> file.startsWith(ROOT.resolve("docs")))
                .toList());
    index.links().forEach(link -> unlisted.remove(index.file().resolveSibling(link).normalize()));
    assertThat(unlisted).as("the pages that the index leaves out").containsExactly(index.file());
  }

  @Test
  void theReadmesMainJobRunsAndMakesItsPicture() throws IOException {
    ok("demo");
    follow(Page.at("README.md"));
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
