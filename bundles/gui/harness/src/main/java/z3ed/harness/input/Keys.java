package z3ed.harness.input;

import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.*;
import javax.swing.KeyStroke;
import z3ed.api.UserError;
import z3ed.workbench.api.Widgets;

/// Keys and modifiers as requests spell them.
public final class Keys {
  private static final SortedMap<String, Integer> MODIFIERS =
      Collections.unmodifiableSortedMap(
          new TreeMap<>(
              Map.of(
                  "alt", InputEvent.ALT_DOWN_MASK,
                  "ctrl", InputEvent.CTRL_DOWN_MASK,
                  "meta", InputEvent.META_DOWN_MASK,
                  "shift", InputEvent.SHIFT_DOWN_MASK)));
  private static final Map<String, String> ALIASES =
      Map.of(
          "CONTROL",
          "CTRL",
          "CMD",
          "META",
          "ESC",
          "ESCAPE",
          "DEL",
          "DELETE",
          "RETURN",
          "ENTER",
          "BACKSPACE",
          "BACK_SPACE",
          "PAGEUP",
          "PAGE_UP",
          "PAGEDOWN",
          "PAGE_DOWN");

  private Keys() {}

  /// Reads `ctrl Z`, `Ctrl+Shift+Z` or `DELETE`. Throws [UserError] for what is no key.
  public static KeyStroke parse(String keys) {
    var words = new ArrayList<>(List.of(keys.strip().split("[\\s+]+(?=.)", -1)));
    String key = fold(words.removeLast());
    KeyStroke named = key.isEmpty() ? null : KeyStroke.getKeyStroke(key);
    int code =
        named != null
            ? named.getKeyCode()
            : key.length() == 1
                ? KeyEvent.getExtendedKeyCodeForChar(key.charAt(0))
                : KeyEvent.VK_UNDEFINED;
    if (code == KeyEvent.VK_UNDEFINED) {
      throw UserError.usage(
          "Unknown key '%s': write keys such as 'ctrl Z' or 'DELETE'".formatted(keys));
    }
    return KeyStroke.getKeyStroke(code, mask(words));
  }

  /// `menu` is Ctrl, or on a Mac Command.
  public static int mask(List<String> modifiers) {
    int mask = 0;
    for (String modifier : modifiers) {
      String name = fold(modifier).toLowerCase(Locale.ROOT);
      Integer bit = name.equals("menu") ? Integer.valueOf(menuMask()) : MODIFIERS.get(name);
      if (bit == null) {
        throw UserError.usage(
            "Unknown modifier '%s': they are ctrl, shift, alt and meta".formatted(modifier));
      }
      mask |= bit;
    }
    return mask;
  }

  static int menuMask() {
    return downIn(Widgets.keyStroke("menu A"));
  }

  /// A key stroke also has each modifier's bit of old.
  static int downIn(KeyStroke stroke) {
    return MODIFIERS.values().stream().reduce(0, (all, bit) -> all | (bit & stroke.getModifiers()));
  }

  static List<String> modifiers(int mask) {
    return MODIFIERS.entrySet().stream()
        .filter(entry -> (mask & entry.getValue()) != 0)
        .map(Map.Entry::getKey)
        .toList();
  }

  static String spell(KeyStroke stroke) {
    return stroke.toString().replace("pressed ", "");
  }

  private static String fold(String word) {
    String upper = word.toUpperCase(Locale.ROOT);
    return ALIASES.getOrDefault(upper, upper);
  }
}
