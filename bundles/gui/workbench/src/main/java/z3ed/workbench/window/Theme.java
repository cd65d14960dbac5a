package z3ed.workbench.window;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.util.List;
import java.util.Locale;
import javax.swing.JComponent;
import javax.swing.UIDefaults;
import javax.swing.UIManager;
import javax.swing.plaf.ComponentUI;

/// The look of all widgets.
public enum Theme {
  DARK,
  LIGHT;

  /// Those that would take a text that starts with `<html>` for a page.
  private static final List<String> WITH_TEXT =
      List.of(
          "Label",
          "Button",
          "ToggleButton",
          "CheckBox",
          "RadioButton",
          "Menu",
          "MenuItem",
          "CheckBoxMenuItem",
          "RadioButtonMenuItem",
          "ToolTip");

  /// On the event thread, for the widgets made from now on.
  public void install() {
    // Swing would look for FlatLaf's classes beside each widget's own, which may be a plugin's.
    UIManager.put("ClassLoader", Theme.class.getClassLoader());
    WITH_TEXT.forEach(kind -> UIManager.put(kind + "UI", PlainText.class.getName()));
    FlatLaf.registerCustomDefaultsSource(
        Theme.class.getPackageName(), Theme.class.getClassLoader());
    // One typeface everywhere, so that a test's layout does not depend on the machine.
    FlatInterFont.installLazy();
    FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
    FlatLaf.setPreferredLightFontFamily(FlatInterFont.FAMILY_LIGHT);
    FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
    FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }

  /// Turns HTML off in a widget as it is made, and gives it the theme's own delegate. ROM text,
  /// file names and a model's words then stay text, in plugins' panels too.
  public static final class PlainText {
    private PlainText() {}

    public static ComponentUI createUI(JComponent widget) {
      widget.putClientProperty("html.disable", true);
      UIDefaults theme = UIManager.getLookAndFeelDefaults();
      try {
        return (ComponentUI)
            theme
                .getUIClass(widget.getUIClassID(), Theme.class.getClassLoader())
                .getMethod("createUI", JComponent.class)
                .invoke(null, widget);
      } catch (ReflectiveOperationException e) {
        throw new LinkageError("the theme lacks " + widget.getUIClassID(), e);
      }
    }
  }
}
