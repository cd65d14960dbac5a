package z3ed.api;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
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

  private record Index(SortedMap<Integer, Name> shown, Map<String, List<Name>> byText) {}

  private final Function<String, List<Name>> source;
  private final Map<String, Index> indexes = new HashMap<>();

  /// `source` gives the names of a type, and is asked once for each.
  public Names(Function<String, List<Name>> source) {
    this.source = source;
  }

  /// The name that each thing is shown by, in order of id.
  public List<Name> all(String type) {
    return List.copyOf(index(type).shown().values());
  }

  public Optional<String> of(String type, int id) {
    return Optional.ofNullable(index(type).shown().get(id)).map(Name::text);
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
    List<Name> names = index(type).byText().getOrDefault(fold(text), List.of());
    return names.stream().anyMatch(Name::own) ? names.stream().filter(Name::own).toList() : names;
  }

  /// The things whose name has `text` in it.
  public List<Name> holding(String type, String text) {
    return all(type).stream().filter(name -> fold(name.text()).contains(fold(text))).toList();
  }

  /// Reads a number or a whole name. Part of a name is never taken for it, only suggested.
  public int id(String type, String text) {
    if (Numbers.isNumber(text)) {
      return Numbers.parse(text);
    }
    List<Name> exact = called(type, text);
    if (exact.size() == 1) {
      return exact.getFirst().id();
    }
    if (exact.size() > 1) {
      throw UserError.usage("'%s' is the name of more than one %s".formatted(text, type))
          .hint("give its number: " + list(exact));
    }
    var error = UserError.usage("no %s is called '%s'".formatted(type, text));
    List<Name> near = holding(type, text);
    if (!near.isEmpty()) {
      error.hint("it fits " + list(near));
    }
    throw error.hint(
        "`z3ed resource list --type %s` lists the names; to add one: `z3ed label set --type %s --id N --name %s`"
            .formatted(type, type, Words.quote(text)));
  }

  /// The first few, for a hint.
  public static String list(List<Name> names) {
    return names.stream()
            .limit(MOST_LISTED)
            .map(name -> describe(name.id(), 2, name.text()))
            .collect(joining(", "))
        + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
  }

  private Index index(String type) {
    return indexes.computeIfAbsent(
        type,
        _ -> {
          var index = new Index(new TreeMap<>(), new HashMap<>());
          for (Name name : source.apply(type)) {
            index.shown().putIfAbsent(name.id(), name);
            index.byText().computeIfAbsent(fold(name.text()), _ -> new ArrayList<>()).add(name);
          }
          return index;
        });
  }

  private static String fold(String text) {
    return SEPARATORS
        .matcher(text.toLowerCase(Locale.ROOT).replace('’', '\''))
        .replaceAll(" ")
        .strip();
  }
}
