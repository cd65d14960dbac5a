package z3ed.agentpanels.chat;

import java.awt.Font;
import java.util.List;
import javax.swing.JTextPane;
import javax.swing.text.BadLocationException;
import javax.swing.text.DefaultStyledDocument;
import javax.swing.text.SimpleAttributeSet;
import javax.swing.text.StyleConstants;
import z3ed.chat.api.Prose;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;

/// A model's Markdown as styled text. It follows no link and fetches no picture.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class ProseView extends JTextPane {
  ProseView(String name) {
    setEditable(false);
    setOpaque(false);
    Widgets.named("label:" + name, Parts.still(this));
  }

  ProseView setProse(String markdown) {
    var page = new DefaultStyledDocument();
    for (Prose block : Prose.of(Parts.safe(markdown).strip())) {
      if (page.getLength() > 0) {
        write(page, plain("\n"), false);
      }
      switch (block) {
        case Prose.Line(var spans) -> write(page, spans, false);
        case Prose.Heading(var spans) -> write(page, spans, true);
        case Prose.Item(var mark, var spans) -> {
          write(page, plain(mark), false);
          write(page, spans, false);
        }
        case Prose.Code code ->
            write(
                page,
                List.of(new Prose.Span(String.join("\n", code.lines()), false, false, true)),
                false);
        case Prose.Table table -> write(page, table);
      }
    }
    setDocument(page);
    return this;
  }

  /// The panel is too narrow for columns, so each row is an item, its cells named by their heads.
  private static void write(DefaultStyledDocument page, Prose.Table table) {
    List<Prose.Line> head = table.head();
    List<List<Prose.Line>> rows = table.rows().isEmpty() ? List.of(List.of()) : table.rows();
    for (int r = 0; r < rows.size(); r++) {
      List<Prose.Line> row = rows.get(r);
      for (int i = 0; i < Math.max(head.size(), row.size()); i++) {
        write(page, plain(i > 0 ? "  ·  " : r > 0 ? "\n• " : "• "), false);
        if (i < head.size()) {
          write(page, head.get(i).spans(), true);
          write(page, plain(" "), false);
        }
        if (i < row.size()) {
          write(page, row.get(i).spans(), false);
        }
      }
    }
  }

  private static List<Prose.Span> plain(String text) {
    return List.of(new Prose.Span(text, false, false, false));
  }

  private static void write(DefaultStyledDocument page, List<Prose.Span> spans, boolean strong) {
    for (Prose.Span span : spans) {
      var style = new SimpleAttributeSet();
      StyleConstants.setBold(style, strong || span.bold());
      StyleConstants.setItalic(style, span.italic());
      if (span.code()) {
        StyleConstants.setFontFamily(style, Font.MONOSPACED);
      }
      try {
        page.insertString(page.getLength(), span.text(), style);
      } catch (BadLocationException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
