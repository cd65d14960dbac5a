package z3ed.api.picture;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import z3ed.api.Text;

/// Capitals five pixels high. The JDK's fonts need libraries that a server may lack, and differ
/// from machine to machine.
final class PixelFont {
  private static final Map<Character, List<String>> GLYPHS = load();

  private PixelFont() {}

  /// The file has bands of six lines: the characters, then their five rows, split by spaces.
  private static Map<Character, List<String>> load() {
    List<String> lines = Text.resource(PixelFont.class, "font.txt").lines().toList();
    var glyphs = new HashMap<Character, List<String>>(Map.of(' ', List.of("..")));
    for (int band = 0; band < lines.size(); band += 6) {
      String characters = lines.get(band);
      for (String row : lines.subList(band + 1, band + 6)) {
        String[] cells = row.split(" ", -1);
        for (int i = 0; i < cells.length; i++) {
          glyphs.computeIfAbsent(characters.charAt(i), _ -> new ArrayList<>()).add(cells[i]);
        }
      }
    }
    return glyphs;
  }

  static void draw(Picture picture, int left, int top, String text, int scale, int rgb) {
    for (List<String> glyph : glyphs(text)) {
      for (int y = 0; y < glyph.size(); y++) {
        for (int x = 0; x < glyph.get(y).length(); x++) {
          if (glyph.get(y).charAt(x) == '#') {
            picture.fill(new Box(left + x * scale, top + y * scale, scale, scale), rgb);
          }
        }
      }
      left += advance(glyph) * scale;
    }
  }

  static int width(String text) {
    return glyphs(text).stream().mapToInt(PixelFont::advance).sum();
  }

  private static int advance(List<String> glyph) {
    return glyph.getFirst().length() + 1;
  }

  private static List<List<String>> glyphs(String text) {
    // The x of a hexadecimal number stays small.
    return text.toUpperCase(Locale.ROOT)
        .replace("0X", "0x")
        .chars()
        .mapToObj(c -> GLYPHS.getOrDefault((char) c, requireNonNull(GLYPHS.get('?'))))
        .toList();
  }
}
