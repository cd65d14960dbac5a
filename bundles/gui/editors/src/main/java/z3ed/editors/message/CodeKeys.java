package z3ed.editors.message;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import z3ed.message.Codes;
import z3ed.message.Font;
import z3ed.message.picture.TextBoxes;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;

/// A button for each code that a message is likely to need.
final class CodeKeys {
  /// A heading, or a code and what it does.
  private static final String CODES =
      """
      Lines and pages
      [K] Wait for a button
      [V] Scroll up a line
      [1] Go to line 1
      [2] Go to line 2
      [3] Go to line 3
      From the game
      [L] The player's name
      [N:00] A digit, from 00 to 03
      Choices
      [CH2] Two, on the upper lines
      [CH2L] Two, on the lower lines
      [CH2I] Two, indented
      [CH3] Three
      [CHI] An item
      Pace and sound
      [WT:01] Pause, from 00 to 0F
      [S:00] Drawing speed
      [SPD:00] Scrolling speed
      [SFX:2D] Play a sound
      The box
      [W:02] Style; 02 has no frame
      [P:00] Place, 00 or 01
      [C:00] Palette
      [IMG] The story's next picture
      """;

  private static final List<String> GLYPHS =
      List.of(
          "[...] [UP] [DOWN] [LEFT] [RIGHT] [A] [B] [X] [Y] [HY0] [HY1] [HY2] [LFL] [LFR] [HP1L] [HP1R] [HP2L] [HP3L] [HP3R] [HP4L] [HP4R]"
              .split(" ", 0));

  private final Form form = new Form();
  private final Map<String, JButton> glyphs = new LinkedHashMap<>();
  private final Consumer<String> insert;

  CodeKeys(Consumer<String> insert) {
    this.insert = insert;
    JPanel keys = section("Glyphs", 7);
    GLYPHS.forEach(code -> glyphs.put(code, (JButton) keys.add(key(code, ""))));
    JPanel section = keys;
    for (String line : CODES.lines().toList()) {
      if (line.startsWith("[")) {
        String[] parts = line.split(" ", 2);
        JButton key = key(parts[0], parts[1]);
        key.setHorizontalAlignment(SwingConstants.LEADING);
        key.setLayout(new BorderLayout());
        key.add(Widgets.hint(parts[0]), BorderLayout.EAST);
        section.add(key);
      } else {
        section = section(line, 1);
      }
    }
  }

  private JPanel section(String heading, int columns) {
    var keys = new JPanel(new GridLayout(0, columns));
    keys.setOpaque(false);
    form.heading(heading).wide(keys);
    return keys;
  }

  /// `[WT:01]` has the id `button:CodeWT`.
  private JButton key(String code, String text) {
    JButton key = Widgets.button(text, () -> insert.accept(code));
    key.setFocusable(false);
    key.setToolTipText("Insert " + code);
    key.setMargin(new Insets(2, 4, 2, 4));
    key.putClientProperty("JButton.buttonType", "toolBarButton");
    return Widgets.named(
        "button:Code" + code.replace("...", "Dots").replaceAll("\\[|(:..)?]", ""), key);
  }

  JComponent content() {
    return form;
  }

  /// Each glyph in the ROM's font, by its code.
  static Map<String, BufferedImage> draw(Font font) {
    return GLYPHS.stream()
        .collect(
            Collectors.toMap(
                code -> code, code -> TextBoxes.glyph(font, Codes.named(code)).scaled(2).image()));
  }

  void show(Map<String, BufferedImage> pictures) {
    glyphs.forEach((code, key) -> key.setIcon(new ImageIcon(pictures.get(code))));
  }
}
