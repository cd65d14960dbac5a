package z3ed.editors.parts;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;

/// A number with its name, as a list shows it: `0x6F Keese`.
///
/// @param number the id as it is written
/// @param name empty if it has none
public record Named(int id, String number, String name) {
  public static Named of(Names names, String type, int id, int digits) {
    return new Named(id, Numbers.hex(id, digits), Text.oneLine(names.of(type, id).orElse("")));
  }

  /// Each of `ids`, whether it has a name or not.
  public static List<Named> all(Names names, String type, IntStream ids, int digits) {
    return ids.mapToObj(id -> of(names, type, id, digits)).toList();
  }

  /// Those that have the number `text`, or each of its words. The closest come first.
  public static List<Named> fitting(List<Named> all, String text) {
    String wanted = text.strip().toLowerCase(Locale.ROOT);
    if (wanted.isEmpty()) {
      return all;
    }
    return all.stream()
        .filter(item -> item.is(wanted) || item.has(wanted))
        .sorted(Comparator.comparing((Named item) -> !item.is(wanted)))
        .toList();
  }

  /// Whether `text` is its number or its whole name. The list shows `0x034`, so `034` finds that.
  public boolean is(String text) {
    String digits = text.replaceFirst("^(?=0\\d{2,}$)", "0x");
    // The length keeps out a number that is too large to parse.
    return name.equalsIgnoreCase(text)
        || (digits.length() < 9 && Numbers.isNumber(digits) && Numbers.parse(digits) == id);
  }

  private boolean has(String words) {
    return Stream.of(words.split("\\s+", 0))
        .allMatch(toString().toLowerCase(Locale.ROOT)::contains);
  }

  /// Its name, or else its number.
  public String brief() {
    return name.isEmpty() ? number : name;
  }

  @Override
  public String toString() {
    return (number + " " + name).strip();
  }
}
