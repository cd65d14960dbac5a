package z3ed.editors.message;

import java.awt.Color;
import java.awt.Font;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.event.ActionEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import javax.swing.AbstractAction;
import javax.swing.JTextArea;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultHighlighter;
import javax.swing.text.Element;
import javax.swing.undo.UndoManager;
import z3ed.message.proof.Proof;
import z3ed.workbench.api.Widgets;

/// Where a message is typed. What the game has no code for is marked.
final class TextPane {
  private static final Color MARK = new Color(230, 60, 60, 110);
  private static final int MOST_MARKED = 200;

  private final JTextArea area = Widgets.named("input:Text", new JTextArea());
  private final UndoManager typing = new UndoManager();
  private final List<Object> marks = new ArrayList<>();
  private boolean loading;

  /// Undo is the workbench's, but for text that is `stuck` outside the ROM, which that cannot
  /// reach.
  TextPane(Runnable typed, BooleanSupplier stuck) {
    area.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 14));
    area.setMargin(new Insets(8, 10, 8, 10));
    area.setEditable(false);
    // The game has no tab.
    area.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    area.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    area.getDocument().addUndoableEditListener(typing);
    Widgets.onTyping(
        area,
        () -> {
          if (!loading) {
            typed.run();
          }
        });
    area.getInputMap().put(Widgets.keyStroke("menu Z"), "undo typing");
    area.getActionMap()
        .put(
            "undo typing",
            new AbstractAction() {
              @Override
              public boolean accept(Object sender) {
                return stuck.getAsBoolean() && typing.canUndo();
              }

              @Override
              public void actionPerformed(ActionEvent event) {
                typing.undo();
              }
            });
  }

  JTextArea area() {
    return area;
  }

  String text() {
    return area.getText();
  }

  /// Shows `text`, as no typing of the user's.
  void load(String text, int caret) {
    loading = true;
    area.setText(text);
    area.setCaretPosition(Math.min(caret, text.length()));
    loading = false;
    typing.discardAllEdits();
    mark(List.of());
  }

  /// Types `code` at the caret. An argument is left selected, to be typed over.
  void insert(String code) {
    if (area.isEditable()) {
      area.replaceSelection(code);
      if (code.contains(":")) {
        area.select(area.getCaretPosition() - 3, area.getCaretPosition() - 1);
      }
      Widgets.focus(area);
    }
  }

  void mark(List<Proof.Slip> slips) {
    marks.forEach(area.getHighlighter()::removeHighlight);
    marks.clear();
    var painter = new DefaultHighlighter.DefaultHighlightPainter(MARK);
    Element lines = area.getDocument().getDefaultRootElement();
    for (Proof.Slip slip : slips.subList(0, Math.min(slips.size(), MOST_MARKED))) {
      // A pasted line separator of another kind starts a line for the proof and none here.
      if (slip.line() < lines.getElementCount()) {
        int at = lines.getElement(slip.line()).getStartOffset() + slip.column() - 1;
        try {
          marks.add(area.getHighlighter().addHighlight(at, at + 1, painter));
        } catch (BadLocationException e) {
          throw new IllegalStateException(e);
        }
      }
    }
  }
}
