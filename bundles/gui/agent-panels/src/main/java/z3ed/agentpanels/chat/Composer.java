package z3ed.agentpanels.chat;

import java.awt.Insets;
import java.awt.event.ActionListener;
import java.awt.event.HierarchyEvent;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.BiConsumer;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.undo.UndoManager;
import z3ed.api.ai.Image;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;

/// Where a message is written, and its pictures wait. They stay until a message with them has been
/// answered, so that a refusal loses nothing.
final class Composer {
  private static final int MOST_PICTURES = 4;

  private final JTextArea input = Widgets.named("input:Message", new JTextArea(3, 4));
  private final JButton send = Parts.primary(Widgets.button("Send", this::send));
  private final JLabel working = Widgets.named("label:Working", Widgets.hint("Working…"));
  private final JButton stop;
  private final JButton capture;
  private final Stack attached = new Stack(4);
  private final List<Snapshots.Snapshot> snapshots = new ArrayList<>();
  private final List<String> earlier = new ArrayList<>();
  private final BiConsumer<String, List<Image>> entered;
  private boolean busy;

  Composer(View view, BiConsumer<String, List<Image>> entered, Runnable stopped) {
    this.entered = entered;
    stop = Widgets.button("Stop", stopped);
    capture = Widgets.button("Capture", () -> Snapshots.ask(view, this::attach));
    capture.setToolTipText("Attach a picture of a window, for a model with vision");
    send.setToolTipText(
        "Enter sends, Shift+Enter starts a line, and Up brings back an earlier message");
    input.setLineWrap(true);
    input.setWrapStyleWord(true);
    input.setMargin(new Insets(5, 6, 5, 6));
    ActionListener up = input.getActionForKeyStroke(Widgets.keyStroke("UP"));
    bind("ENTER", _ -> send());
    bind("shift ENTER", _ -> input.replaceSelection("\n"));
    bind(
        "UP",
        event -> {
          int at = input.getText().isEmpty() ? earlier.size() : earlier.indexOf(input.getText());
          if (at > 0) {
            input.setText(earlier.get(at - 1));
          } else if (up != null) {
            up.actionPerformed(event);
          }
        });
    // These keys would otherwise undo an edit of the ROM.
    var typing = new UndoManager();
    input.getDocument().addUndoableEditListener(typing);
    bind(
        "menu Z",
        _ -> {
          if (typing.canUndo()) {
            typing.undo();
          }
        });
    for (String keys : List.of("menu shift Z", "menu Y")) {
      bind(
          keys,
          _ -> {
            if (typing.canRedo()) {
              typing.redo();
            }
          });
    }
    Widgets.onTyping(input, this::enable);
    input.addHierarchyListener(event -> {
      if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && input.isShowing()) {
        SwingUtilities.invokeLater(() -> Widgets.focus(input));
      }
    });
    list();
  }

  private void bind(String keys, ActionListener action) {
    input.registerKeyboardAction(action, Widgets.keyStroke(keys), JComponent.WHEN_FOCUSED);
  }

  JComponent component() {
    return new Stack(
        6,
        attached,
        new JScrollPane(input),
        Parts.row(capture, Parts.spring(), working, stop, send));
  }

  void setBusy(boolean replying) {
    busy = replying;
    working.setVisible(replying);
    enable();
  }

  /// The messages that Up goes back through.
  void remember(List<String> messages) {
    earlier.clear();
    earlier.addAll(new LinkedHashSet<>(messages));
  }

  void detach(List<Image> sent) {
    snapshots.removeIf(snapshot -> sent.contains(snapshot.image()));
    list();
  }

  private void attach(Snapshots.Snapshot snapshot) {
    snapshots.add(snapshot);
    list();
    Widgets.focus(input);
  }

  private void list() {
    attached.clear();
    attached.setVisible(!snapshots.isEmpty());
    for (Snapshots.Snapshot snapshot : snapshots) {
      var label = new JLabel(snapshot.title(), snapshot.thumbnail(), JLabel.LEADING);
      label.setIconTextGap(8);
      JButton remove =
          Widgets.tool(
              "Remove Picture",
              "4,4 12,12;12,4 4,12",
              "Leave it out",
              () -> detach(List.of(snapshot.image())));
      attached.add(Parts.row(Widgets.named("label:Attachment", label), Parts.spring(), remove));
    }
    enable();
  }

  private void enable() {
    stop.setVisible(busy);
    send.setEnabled(!busy && !input.getText().isBlank());
    capture.setEnabled(snapshots.size() < MOST_PICTURES);
  }

  private void send() {
    if (send.isEnabled()) {
      String line = input.getText().strip();
      earlier.remove(line);
      earlier.add(line);
      input.setText("");
      entered.accept(line, snapshots.stream().map(Snapshots.Snapshot::image).toList());
    }
  }
}
