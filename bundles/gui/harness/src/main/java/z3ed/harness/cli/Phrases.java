package z3ed.harness.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Text;
import z3ed.api.store.Json;
import z3ed.harness.script.Step;
import z3ed.workbench.api.Panel;

/// Turns the prompts that need no model into steps. A prompt is phrases, joined by commas, "and" or
/// "then".
final class Phrases {
  static final List<String> EXAMPLES =
      List.of(
          "Open Overworld editor",
          "Open Dungeon editor and verify it loads",
          "Click Save button",
          "Type 'zelda3.sfc' in filename input",
          "Open Overworld, click tile at 64,64, verify properties panel",
          "Press ctrl+Z");

  private static final String JOINT = "\\s*(?:(?:[,;.]|\\b(?:and|then)\\b)\\s*)+|\\s*$";
  private static final String QUOTED = "[\"“](?<double>[^\"”]*)[\"”]|['‘](?<single>.*?)['’]";

  /// A few words, none of which starts another phrase.
  private static final String WORDS =
      "(?!(?:and|then)\\b)[\\w/:→>#+-]+(?: (?!(?:and|then)\\b)[\\w/:→>#+-]+){0,3}?";

  private static final String WINDOW =
      "(?:the )?(?<name>" + WORDS + ")(?<noun> (?:editor|panel|window))?";
  private static final String CHECK = "(?:verify|check|assert|wait for) (?:that )?";
  private static final String SHOWN =
      " (?:loads|loaded|opens|opened|appears|is (?:visible|open|shown))";

  private final List<Panel.Card> cards;
  private final BooleanSupplier ours;
  private final List<Step> steps = new ArrayList<>();
  private Optional<Window> opened = Optional.empty();

  /// `rule` adds a phrase's steps, or says that the phrase is not its own after all.
  private record Phrase(String pattern, Predicate<Matcher> rule) {}

  private record Window(String name, String title) {}

  private Phrases(List<Panel.Card> cards, BooleanSupplier ours) {
    this.ours = ours;
    this.cards = cards;
  }

  /// Nothing unless all of it is understood. `cards` are those of the panels that there are, and
  /// `ours` is whether the steps are for z3ed's workbench and not yaze's.
  static Optional<List<Step>> steps(String prompt, List<Panel.Card> cards, BooleanSupplier ours) {
    return new Phrases(cards, ours).read(prompt.strip());
  }

  private Optional<List<Step>> read(String prompt) {
    int at = 0;
    while (at >= 0 && at < prompt.length()) {
      at = next(prompt, at);
    }
    return at > 0 ? Optional.of(steps) : Optional.empty();
  }

  /// Where the phrase at `start` ends, or -1.
  private int next(String prompt, int start) {
    for (Phrase phrase :
        List.of(
            new Phrase("open " + WINDOW, this::open),
            new Phrase(CHECK + "it" + SHOWN, _ -> verifyOpened()),
            new Phrase(CHECK + WINDOW + "(?:" + SHOWN + ")?", this::await),
            new Phrase(
                "click (?:on )?(?:a |the )?tile(?: at \\(?(?<x>\\d{1,5}), ?(?<y>\\d{1,5})\\)?)?",
                this::clickTile),
            new Phrase(
                "click (?:on )?(?:the )?(?:"
                    + QUOTED
                    + "|(?<name>"
                    + WORDS
                    + "))(?: (?<kind>button|tab|checkbox|menu))?",
                this::click),
            new Phrase(
                "type (?:"
                    + QUOTED
                    + ") in(?:to)? (?:the )?(?<name>"
                    + WORDS
                    + ")(?: (?:input|field|box))?",
                this::type),
            new Phrase("press (?<keys>(?:(?:ctrl|shift|alt|meta)[ +-])*\\w+)", this::press))) {
      Matcher matcher =
          Pattern.compile(
                  "(?i)(?:" + phrase.pattern().replace(" (?", "\\s+(?") + ")(?:" + JOINT + ")")
              .matcher(prompt)
              .region(start, prompt.length());
      if (matcher.lookingAt() && phrase.rule().test(matcher)) {
        return matcher.end();
      }
    }
    return -1;
  }

  private boolean add(String operation, ObjectNode request) {
    return steps.add(Step.of(operation, request).orElseThrow());
  }

  private static ObjectNode on(String target) {
    return Json.object().put("target", target);
  }

  private static ObjectNode that(String condition) {
    return Json.object().put("condition", condition);
  }

  /// A panel by its name or title. Any other needs the word editor, panel or window after it.
  private Optional<Window> window(Matcher found) {
    String name = Text.capitalised(found.group("name"));
    String noun = Objects.requireNonNullElse(found.group("noun"), "").strip();
    return cards.stream()
        .filter(card ->
            Stream.of(card.name(), card.title(), card.title().replaceFirst("^Agent | Editor$", ""))
                .anyMatch(name::equalsIgnoreCase))
        .map(card -> new Window(card.name(), card.title()))
        .findFirst()
        .or(() ->
            noun.isEmpty()
                ? Optional.empty()
                : Optional.of(
                    new Window(
                        name,
                        noun.equalsIgnoreCase("editor")
                            ? name + " Editor"
                            : name.equals("Main") ? "Main Window" : name)));
  }

  private boolean open(Matcher found) {
    opened = window(found);
    return opened
        .map(window ->
            add("Click", on("button:" + window.name()))
                && add("Wait", that("window_visible:" + window.title())))
        .isPresent();
  }

  private boolean verifyOpened() {
    return opened
        .map(window -> add("Assert", that("visible:" + window.title())) && loaded(window))
        .isPresent();
  }

  /// A panel that cannot read its part of the ROM opens all the same, to say why.
  private boolean loaded(Window window) {
    return !ours.getAsBoolean()
        || cards.stream().noneMatch(card -> card.name().equals(window.name()))
        || add(
            "Assert",
            that("hidden:%s/label:Problem".formatted(window.name()))
                .put("failure_message", window.title() + " did not load"));
  }

  private boolean await(Matcher found) {
    return window(found)
        .map(window ->
            add("Wait", that("window_visible:" + window.title()))
                && (!found.group().matches("(?is).*\\bload(s|ed)\\b.*") || loaded(window)))
        .isPresent();
  }

  private boolean clickTile(Matcher found) {
    ToIntFunction<String> at =
        axis -> Integer.parseInt(Objects.requireNonNullElse(found.group(axis), "64"));
    return add(
        "Click",
        on("canvas:" + opened.map(Window::name).orElse("Overworld"))
            .put("x", at.applyAsInt("x"))
            .put("y", at.applyAsInt("y")));
  }

  /// Several plain words are a description and not a label, unless their kind follows.
  private boolean click(Matcher found) {
    String name = found.group("name");
    String kind = found.group("kind");
    if (name != null && name.contains(":")) {
      return add("Click", on(name));
    } else if (name != null && kind == null && name.matches(".* \\p{Ll}.*")) {
      return false;
    }
    return add(
        "Click",
        on(
            Objects.requireNonNullElse(kind, "button").toLowerCase(Locale.ROOT)
                + ":"
                + (name == null ? quoted(found) : Text.capitalised(name))));
  }

  private boolean type(Matcher found) {
    String name = Text.capitalised(found.group("name"));
    return add("Click", on("input:" + name))
        && add("Type", on("input:" + name).put("text", quoted(found)).put("clear_first", true))
        && add("Assert", that("text_contains:%s:%s".formatted(name, quoted(found))));
  }

  private boolean press(Matcher found) {
    var keys =
        new ArrayList<>(List.of(found.group("keys").toLowerCase(Locale.ROOT).split("[ +-]")));
    keys.add(keys.removeLast().toUpperCase(Locale.ROOT));
    return add("PressKey", Json.object().put("keys", String.join(" ", keys)));
  }

  private static String quoted(Matcher found) {
    return Objects.requireNonNullElseGet(found.group("double"), () -> found.group("single"));
  }
}
