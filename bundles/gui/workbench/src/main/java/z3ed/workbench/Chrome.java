package z3ed.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Box;
import javax.swing.BoxLayout;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.KeyStroke;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.workspace.Conflict;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.document.Document;
import z3ed.workbench.window.Banner;
import z3ed.workbench.window.Docks;
import z3ed.workbench.window.Menus;

/// What surrounds the panels: the menus' own items, the toolbar, the banners and the dirty mark.
final class Chrome {
  private final Bench bench;
  private final JTextField filename = Widgets.named("input:Filename", new JTextField(34));
  private final JLabel dirty = Widgets.named("label:Dirty", new JLabel());
  private final Banner preview;
  private final Banner trouble;
  private final JButton undo;
  private final JButton redo;
  private final List<JComponent> needRom = new ArrayList<>();
  private final List<JComponent> needEdits = new ArrayList<>();
  private String shownFile = "";

  Chrome(Bench bench) {
    this.bench = bench;
    RomActions actions = bench.actions;
    Runnable save = () -> actions.save(() -> {});
    addMenuItems(save);

    undo =
        Widgets.tool(
            "Undo",
            "6,3 2.5,6.5 6,10; 2.5,6.5 10,6.5 12.5,7.5 13.5,9.7 12.5,12 10,13 7,13",
            "",
            actions::undo);
    redo =
        Widgets.tool(
            "Redo",
            "10,3 13.5,6.5 10,10; 13.5,6.5 6,6.5 3.5,7.5 2.5,9.7 3.5,12 6,13 9,13",
            "",
            actions::redo);
    JButton saving =
        Widgets.tool(
            "Save",
            "2.5,2.5 11,2.5 13.5,5 13.5,13.5 2.5,13.5 z; 5,2.5 5,6 10,6 10,2.5; 5,13.5 5,9 11,9 11,13.5",
            "Save",
            save);
    needRom.addAll(List.of(saving, undo, redo));
    filename.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "A ROM's file, then Enter");
    filename.setMaximumSize(filename.getPreferredSize());
    filename.addActionListener(_ -> {
      String typed = filename.getText().strip();
      actions.open(caller -> caller.path(typed));
    });
    filename.addFocusListener(new Bouncer());
    JToolBar bar = Widgets.toolbar("Toolbar");
    bar.add(
        Widgets.tool(
            "Open",
            "1.5,13 1.5,3 6,3 7.5,5 13,5 13,7; 1.5,13 4,7 15,7 12.5,13 z",
            "Open a ROM",
            actions::chooseRom));
    bar.add(saving);
    bar.addSeparator();
    bar.add(undo);
    bar.add(redo);
    bar.addSeparator();
    bar.add(filename);
    bar.add(Box.createHorizontalGlue());
    bar.add(new Search(bench).field());

    preview =
        new Banner("Preview", "info").with(Widgets.button("End Preview", actions::endPreview));
    trouble = new Banner("File", "warning");
    var top = new JPanel();
    top.setLayout(new BoxLayout(top, BoxLayout.Y_AXIS));
    for (JComponent strip : List.of(bar, preview, trouble)) {
      strip.setAlignmentX(0);
      top.add(strip);
    }
    bar.setMaximumSize(new Dimension(Short.MAX_VALUE, Short.MAX_VALUE));
    Container content = bench.root.getContentPane();
    content.add(top, BorderLayout.NORTH);
    content.add(bench.panels.component());
    content.add(bench.messages.component(dirty), BorderLayout.SOUTH);
  }

  private void addMenuItems(Runnable save) {
    Menus menus = bench.menus;
    RomActions actions = bench.actions;
    menus.add("File", "Open…", actions::chooseRom, "menu O");
    menus.add("File", "Open the Demo", actions::openDemo);
    menus.get("File").addSeparator();
    needRom.add(menus.add("File", "Save", save, "menu S"));
    needRom.add(menus.add("File", "Save a Copy…", actions::saveCopy, "menu shift S"));
    needEdits.add(menus.add("File", "Propose the Edits", actions::propose));
    needEdits.add(menus.add("File", "Discard the Edits", actions::discard));
    menus.get("File").addSeparator();
    needRom.add(menus.add("File", "Close ROM", actions::closeRom));
    menus.add("File", "Quit", actions::quit, "menu Q");
    needRom.add(menus.add("Edit", "Undo", actions::undo, "menu Z"));
    needRom.add(menus.add("Edit", "Redo", actions::redo, "menu shift Z", "menu Y"));
    menus.get("Edit").addSeparator();
    menus.add("Edit", "Preferences…", bench.preferences::show, "menu COMMA");
    Docks docks = bench.panels.docks();
    menus.add("View", "Close Tab", () -> docks.front().ifPresent(docks::close), "menu W");
    menus.add("View", "Switch Theme", bench.preferences::switchTheme);
    menus.get("View").addSeparator();
    menus.add("Debug", "Preferences…", bench.preferences::show);
    menus.get("Debug").addSeparator();
    menus.add("Help", "Keys", this::showKeys, "F1");
  }

  private void showKeys() {
    var form = new Form();
    JMenuBar bar = bench.root.getJMenuBar();
    for (int i = 0; i < bar.getMenuCount(); i++) {
      for (Component part : bar.getMenu(i).getMenuComponents()) {
        if (part instanceof JMenuItem item && item.getAccelerator() != null) {
          KeyStroke keys = item.getAccelerator();
          String held = InputEvent.getModifiersExText(keys.getModifiers());
          form.row(
              item.getText(),
              new JLabel(
                  (held.isEmpty() ? "" : held + "+") + KeyEvent.getKeyText(keys.getKeyCode())));
        }
      }
    }
    form.wide(
        Widgets.hint(
            "The wheel scrolls a picture, and zooms it with Ctrl. The middle button drags it."));
    var _ = bench.dialogs.ask(new Dialog("Keys", form, List.of(Dialog.CLOSE)));
  }

  void refresh() {
    Document open = bench.document();
    Document.State state = open == null ? null : open.state();
    boolean edited = bench.isDirty(open);
    needRom.forEach(widget -> widget.setEnabled(open != null));
    needEdits.forEach(widget -> widget.setEnabled(edited));
    offer(undo, "Undo", state == null ? null : state.undo());
    offer(redo, "Redo", state == null ? null : state.redo());
    UserError why = state == null ? null : state.trouble();
    dirty.setText(edited ? "● Unsaved changes" : open == null || why != null ? "" : "Saved");
    dirty.putClientProperty(FlatClientProperties.STYLE_CLASS, edited ? "attention" : "quiet");
    bench.root.setTitle(
        open == null
            ? "z3ed"
            : "%s%s — z3ed".formatted(edited ? "● " : "", open.file().getFileName()));
    String file = open == null ? "" : open.file().toString();
    if (!file.equals(shownFile)) {
      shownFile = file;
      filename.setText(file);
    }
    preview.say(
        open != null && open.isPreviewing()
            ? "Preview: %s. Your ROM is as it was."
                .formatted(Text.oneLine(bench.actions.previewTitle()))
            : null);
    trouble.say(
        why == null
            ? null
            : !Conflict.in(why).isEmpty()
                ? "Another program has changed the file where you have unsaved edits. Save will ask which to keep."
                : "This shows the ROM as it was last read, which Save a Copy can keep: "
                    + Text.oneLine(why.getMessage()));
  }

  private static void offer(JButton button, String verb, @Nullable String step) {
    button.setEnabled(step != null);
    button.setToolTipText(step == null ? verb : verb + ": " + step);
  }

  /// When the widget that has the keys goes, Swing hands them to the window's first field, where
  /// the next key would overwrite the ROM's name.
  private final class Bouncer extends FocusAdapter {
    @Override
    public void focusGained(FocusEvent event) {
      Component from = event.getOppositeComponent();
      if (event.getCause() == FocusEvent.Cause.TRAVERSAL_FORWARD
          && (from == null || !from.isShowing() || !from.isEnabled())) {
        // Another widget may have asked for them meanwhile.
        EventQueue.invokeLater(() -> {
          if (filename.isFocusOwner()) {
            bench.panels.focusFront();
          }
        });
      }
    }
  }
}
