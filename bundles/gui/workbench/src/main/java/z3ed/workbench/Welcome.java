package z3ed.workbench;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.nio.file.Path;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingConstants;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.document.Jobs.Lane;
import z3ed.workbench.window.Banner;
import z3ed.workbench.window.Logo;

/// What the centre shows while no editor is open.
final class Welcome {
  private final Bench bench;
  private final JPanel page = Widgets.window("Welcome", "Welcome", new JPanel(new GridBagLayout()));
  private final Form recents = new Form();

  Welcome(Bench bench) {
    this.bench = bench;
    var title = new JLabel("z3ed", new Logo(56), SwingConstants.LEADING);
    title.setIconTextGap(16);
    title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h00");
    JButton open = Widgets.button("Open a ROM…", bench.actions::chooseRom);
    open.putClientProperty(FlatClientProperties.STYLE_CLASS, "primary");
    Box buttons = Box.createHorizontalBox();
    buttons.add(open);
    buttons.add(Box.createHorizontalStrut(8));
    buttons.add(Widgets.button("Try the Demo", bench.actions::openDemo));
    buttons.setBorder(BorderFactory.createEmptyBorder(14, 0, 18, 0));
    title.setBorder(BorderFactory.createEmptyBorder(0, 0, 10, 0));
    page.add(
        new Form()
            .wide(title)
            .wide(
                new JLabel(
                    "Edit A Link to the Past, review an agent's proposals, and undo any of it."))
            .wide(
                Widgets.hint(
                    "The demo is an original ROM to practise on. It holds nothing of the game."))
            .wide(buttons)
            .wide(recents));
  }

  JComponent component() {
    return page;
  }

  void refresh() {
    bench
        .jobs
        .start(Lane.READ, null, job -> Recents.of(job.caller()))
        .then(this::list)
        .failed(this::explain);
  }

  private void explain(UserError error) {
    JTextArea text = Widgets.text(Banner.textOf(error));
    // A text that wraps knows its height only once it has a width.
    text.setSize(440, 1);
    recents.clear().wide(text);
  }

  private void list(List<Path> roms) {
    recents.clear();
    if (!roms.isEmpty()) {
      recents.heading("Recent");
    }
    for (Path rom : roms) {
      JButton link =
          Widgets.button(String.valueOf(rom.getFileName()), () -> bench.actions.open(_ -> rom));
      link.putClientProperty(FlatClientProperties.STYLE_CLASS, "link");
      var row = new JPanel(new BorderLayout(8, 0));
      row.add(link, BorderLayout.WEST);
      row.add(Widgets.hint(AtomicFile.folderOf(rom).toString()));
      row.setPreferredSize(new Dimension(480, link.getPreferredSize().height));
      recents.wide(row);
    }
  }
}
