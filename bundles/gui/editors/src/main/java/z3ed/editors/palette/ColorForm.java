package z3ed.editors.palette;

import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import z3ed.api.Numbers;
import z3ed.palette.SnesColor;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;

/// The selected colour, and each way of changing it.
final class ColorForm {
  /// Hears what the user does to the colour.
  interface Listener {
    /// A drag is passing over `color`.
    void tried(SnesColor color);

    void chosen(SnesColor color);

    /// It may be no colour.
    void typed(String text);
  }

  private final Form form = new Form();
  private final Listener listener;
  private final JLabel title = Widgets.named("label:Selection", Widgets.heading(" "));
  private final JPanel swatch = new JPanel();
  private final JTextField hex = Widgets.named("input:Color", new JTextField(4));
  private final JLabel word = Widgets.named("label:Word", new JLabel(" "));
  private final JTextArea users = Widgets.named("label:Users", Widgets.text(""));
  private final List<JSlider> sliders = new ArrayList<>();
  private final ColorField field;
  private SnesColor color = new SnesColor(0);
  private boolean showing;
  private boolean typing;

  ColorForm(Listener listener) {
    this.listener = listener;
    field = new ColorField(wanted -> slide(wanted, true), wanted -> slide(wanted, false));
    swatch.setPreferredSize(new Dimension(100, 40));
    swatch.setMinimumSize(swatch.getPreferredSize());
    hex.setToolTipText("RRGGBB, #RRGGBB, or a name such as red");
    hex.addActionListener(_ -> flush());
    hex.addFocusListener(
        new FocusAdapter() {
          @Override
          public void focusLost(FocusEvent event) {
            if (!event.isTemporary()) {
              flush();
            }
          }
        });
    Widgets.onTyping(hex, () -> typing = !showing);
    form.wide(title).wide(swatch).row("Colour", hex).row("SNES", word);
    List.of("Red", "Green", "Blue").forEach(name -> form.row(name, slider(name)));
    form.wide(field).wide(users);
  }

  JComponent content() {
    return form;
  }

  private JComponent slider(String name) {
    int channel = sliders.size();
    var slider = Widgets.named("slider:" + name, new JSlider(0, 31, 0));
    JLabel level = Widgets.named("label:" + name, new JLabel("000", JLabel.TRAILING));
    level.setPreferredSize(level.getPreferredSize());
    level.setText("0");
    slider.setPreferredSize(new Dimension(60, slider.getPreferredSize().height));
    slider.addChangeListener(_ -> {
      level.setText(String.valueOf(slider.getValue()));
      if (!showing) {
        slide(color.withLevel(channel, slider.getValue()), slider.getValueIsAdjusting());
      }
    });
    sliders.add(slider);
    var row = new JPanel(new BorderLayout());
    row.setOpaque(false);
    row.add(slider);
    row.add(level, BorderLayout.EAST);
    return row;
  }

  /// It overrules what was typed before it and not entered.
  private void slide(SnesColor wanted, boolean dragging) {
    typing = false;
    if (dragging) {
      listener.tried(wanted);
    } else {
      listener.chosen(wanted);
    }
  }

  /// Hands in what was typed and not entered.
  void flush() {
    if (typing) {
      typing = false;
      if (!hex.getText().isBlank()) {
        listener.typed(hex.getText().strip());
      }
      showHex();
    }
  }

  void show(Slot slot, SnesColor now) {
    color = now;
    title.setText(slot.toString());
    swatch.setBackground(new Color(now.rgb()));
    word.setText(Numbers.hex(now.word(), 4));
    field.show(now);
    showing = true;
    for (int channel = 0; channel < sliders.size(); channel++) {
      sliders.get(channel).setValue(now.level(channel));
    }
    showing = false;
    showHex();
  }

  private void showHex() {
    if (!typing && !hex.getText().equals(color.hex())) {
      showing = true;
      hex.setText(color.hex());
      showing = false;
    }
  }

  void showUsers(String text) {
    if (!users.getText().equals(text)) {
      users.setText(text);
    }
  }
}
