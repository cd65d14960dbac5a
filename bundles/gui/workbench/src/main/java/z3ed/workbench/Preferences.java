package z3ed.workbench;

import java.awt.Dimension;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.api.store.SettingsFile;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.document.Jobs.Lane;
import z3ed.workbench.window.Theme;

/// The Preferences dialog, and its own tab. A change takes effect at once, and is stored.
final class Preferences {
  private static final Setting THEME =
      Setting.of("workbench.theme", "The workbench's look: dark or light.", "dark")
          .checkedBy(Preferences::requireTheme);

  private final Bench bench;
  private final Map<String, Supplier<JComponent>> pages = new LinkedHashMap<>();
  private Theme theme;

  /// Tells `z3ed config` of them.
  @Service(Setting.Source.class)
  public static final class Declared implements Setting.Source {
    @Override
    public List<Setting> settings() {
      return List.of(THEME, Log.LEVEL);
    }
  }

  Preferences(Bench bench, Theme theme) {
    this.bench = bench;
    this.theme = theme;
    pages.put(
        "Appearance",
        () -> new Form().choice("Theme", List.of(Theme.values()), this.theme, this::use));
  }

  private static void requireTheme(Setting setting, Call call) {
    if (!call.setting(setting).orElseThrow().matches("(?i)dark|light")) {
      throw UserError.usage("the setting %s takes dark or light".formatted(setting.key()));
    }
  }

  static Theme theme(Invocation caller) {
    return caller.setting(THEME).orElseThrow().equalsIgnoreCase("light") ? Theme.LIGHT : Theme.DARK;
  }

  /// Returns what takes the tab away again.
  Runnable add(String tab, Supplier<JComponent> page) {
    pages.put(tab, page);
    return () -> pages.remove(tab, page);
  }

  void show() {
    var tabs = new JTabbedPane();
    pages.forEach((name, page) -> {
      JComponent content = page.get();
      content.setBorder(BorderFactory.createEmptyBorder(12, 4, 4, 4));
      tabs.addTab(name, Widgets.scope(name, content));
    });
    tabs.setPreferredSize(new Dimension(520, 320));
    var _ = bench.dialogs.ask(new Dialog("Preferences", tabs, List.of(Dialog.CLOSE)));
  }

  void switchTheme() {
    use(theme == Theme.DARK ? Theme.LIGHT : Theme.DARK);
  }

  private void use(Theme wanted) {
    theme = wanted;
    // The widget that asked is still handling its event.
    bench.jobs.later(() -> {
      wanted.install();
      SwingUtilities.updateComponentTreeUI(bench.root);
      bench.panels.restyle();
    });
    bench.jobs.start(
        Lane.EDIT,
        null,
        job -> SettingsFile.put(job.caller().dataDir(), THEME.key(), wanted.toString()));
  }
}
