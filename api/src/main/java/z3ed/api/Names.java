package z3ed.api;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/// The names of the things in one project's game: tiles, maps, sprites, rooms. The ROM holds none,
/// so they come from [NameSource] services.
public final class Names {
  /// Knows only numbers.
  public static final Names NONE = new Names(_ -> List.of());

  private static final int MOST_LISTED = 12;
  private static final Pattern SEPARATORS = Pattern.compile("[\\s\\h_,:()]+");

  /// One name of a thing. A thing may have several, and is shown by its first.
  ///
  /// @param own whether the project gave it; such a name wins over the defaults
  public record Name(int id, String text, boolean own) {}

  private final Function<String, List<Name>> source;
  // By type. Most commands only show names, so those are filed by their text only when one is
  // looked up.
  private final Map<String, List<Name>> given = new HashMap<>();
  private final Map<String, Map<Integer, Name>> shown = new HashMap<>();
  private final Map<String, Map<String, List<Name>>> byText = new HashMap<>();

  /// `source` gives the names of a type, and is asked once for each.
  public Names(Function<String, List<Name>> source) {
    this.source = source;
  }

  /// What `sources` know of a project. Neither is asked for until a name is.
  public static Names from(Supplier<List<NameSource>> sources, Supplier<Project> project) {
    return new Names(type ->
        sources.get().stream()
            .flatMap(source -> source.names(type, project.get()).stream())
            .toList());
  }

  /// The name that each thing is shown by, in order of id.
  public List<Name> all(String type) {
    return shown(type).values().stream().sorted(Comparator.comparingInt(Name::id)).toList();
  }

  public Optional<String> of(String type, int id) {
    return Optional.ofNullable(shown(type).get(id)).map(Name::text);
  }

  /// `0x036 (bush)`, or only the number.
  public String describe(String type, int id, int digits) {
    return describe(id, digits, of(type, id).orElse(null));
  }

  public static String describe(int id, int digits, @Nullable String name) {
    return Numbers.hex(id, digits) + (name == null ? "" : " (" + name + ")");
  }

  /// The things that are called `text`, in any letter case and with or without punctuation.
  public List<Name> called(String type, String text) {
    List<Name> names =
        byText
            .computeIfAbsent(
                type,
                _ -> given(type).stream().collect(Collectors.groupingBy(name -> fold(name.text()))))
            .getOrDefault(fold(text), List.of());
    return names.stream().anyMatch(Name::own) ? names.stream().filter(Name::own).toList() : names;
  }

  /// The things whose name has `text` in it.
  public List<Name> holding(String type, String text) {
    return all(type).stream().filter(name -> fold(name.text()).contains(fold(text))).toList();
  }

  /// Reads a number or a whole name. Part of a name is never taken for it, only suggested.
  public int id(String type, String text) {
    if (Numbers.isNumber(text)) {
      return Numbers.typed(text);
    }
    String noun = type.replace('_', ' ');
    List<Name> exact = called(type, text);
    if (exact.size() == 1) {
      return exact.getFirst().id();
    }
    if (exact.size() > 1) {
      throw UserError.usage("'%s' is the name of more than one %s".formatted(text, noun))
          .hint("give its number: " + list(exact));
    }
    var error = UserError.usage("no %s is called '%s'".formatted(noun, text));
    guesses(type, text).forEach(error::hint);
    throw error.hint(
        "`z3ed resource list --type %s` lists the names; to add one: `z3ed label set --type %s --id N --name %s`"
            .formatted(type, type, Words.quote(text)));
  }

  /// Hints at what was meant by `text`, which names nothing.
  public List<String> guesses(String type, String text) {
    var hints = new ArrayList<String>();
    List<Name> near = holding(type, text);
    if (Numbers.isBareHex(text)) {
      hints.add("for a hexadecimal number, write 0x" + text);
    }
    if (!near.isEmpty()) {
      hints.add("it fits " + list(near));
    } else if (!Numbers.isBareHex(text)) {
      like(type, text).ifPresent(like -> hints.add("did you mean %s?".formatted(like)));
    }
    return hints;
  }

  /// The things whose name has each word of `text`, or else the one that it is a misspelling of.
  private Optional<String> like(String type, String text) {
    List<String> words = List.of(fold(text).split(" "));
    List<Name> reworded =
        all(type).stream()
            .filter(name -> words.stream().allMatch(fold(name.text())::contains))
            .toList();
    return reworded.isEmpty()
        ? Spelling.nearest(text, all(type).stream().map(Name::text).toList())
            .map(nearest -> list(called(type, nearest)))
        : Optional.of(list(reworded));
  }

  /// The first few, for a hint.
  public static String list(List<Name> names) {
    return names.stream()
            .limit(MOST_LISTED)
            .map(name -> describe(name.id(), 2, name.text()))
            .collect(joining(", "))
        + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
  }

  private List<Name> given(String type) {
    return given.computeIfAbsent(type, source);
  }

  private Map<Integer, Name> shown(String type) {
    return shown.computeIfAbsent(
        type,
        _ ->
            given(type).stream()
                .collect(Collectors.toMap(Name::id, name -> name, (first, _) -> first)));
  }

  private static String fold(String text) {
    return SEPARATORS
        .matcher(text.toLowerCase(Locale.ROOT).replace('’', '\''))
        .replaceAll(" ")
        .strip();
  }
}
