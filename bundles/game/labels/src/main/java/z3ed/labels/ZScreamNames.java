package z3ed.labels;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/// ZScream's `DefaultNames.txt`: a name to a line, with `//` for comments.
final class ZScreamNames {
  /// A list that has up to `count` things. In a `numbered` one, a line starts with its id in
  /// hexadecimal.
  private record Kind(String type, boolean numbered, int count) {}

  private static final Map<String, Kind> KINDS =
      Map.of(
          "sprites names", new Kind("sprite", true, 256),
          "rooms names", new Kind("room", false, 296),
          "items names", new Kind("pot_item", true, 256),
          "chests items", new Kind("item", true, 256),
          "tags names", new Kind("room_tag", false, 256));

  private static final Pattern NUMBER = Pattern.compile("(\\p{XDigit}{2})(?:[\\s\\h]|$)");

  private ZScreamNames() {}

  static boolean recognises(List<Section> sections) {
    return sections.stream().anyMatch(section -> kind(section) != null);
  }

  private static @Nullable Kind kind(Section section) {
    return KINDS.get(section.key());
  }

  static void read(List<Section> sections, ForeignLabels found) {
    for (Section section : sections) {
      Kind kind = kind(section);
      // ZScream counts a line of spaces as a name, so it does here.
      int id = -1;
      for (Section.Line line : section.without("//")) {
        String text = line.text().strip();
        Matcher number = NUMBER.matcher(text);
        boolean numbered = kind != null && kind.numbered() && number.lookingAt();
        id = numbered ? HexFormat.fromHexDigits(number.group(1)) : id + 1;
        if (text.isEmpty()) {
          continue;
        }
        if (kind == null) {
          found.skip(section.unknown(), line);
        } else if (id >= kind.count()) {
          found.skip(
              "[%s] has more lines than the game has such things".formatted(section.name()), line);
        } else {
          found.add(kind.type(), id, numbered ? text.substring(number.end()) : text, line);
        }
      }
    }
  }
}
