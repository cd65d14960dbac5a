package z3ed.editors.graphics;

import java.awt.Dimension;
import java.awt.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSplitPane;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
import z3ed.editors.parts.Ahead;
import z3ed.editors.parts.Chooser;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.Transfers;
import z3ed.editors.parts.ZoomTools;
import z3ed.graphics.picture.Drawing;
import z3ed.graphics.picture.PaletteRow;
import z3ed.graphics.picture.Twins;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Ties the list of sheets, the tools and the easel together.
final class GraphicsEditor implements Easel.Listener {
  private static final Pattern PIXEL = Pattern.compile("pixels\\((\\d{1,3}), (\\d{1,3})\\)");

  private record Read(int mark, Easel.Subject subject) {}

  private final View view;
  private Drawing drawing = Sheets.ALL.getFirst();
  private boolean placed;
  private Easel.@Nullable Subject stored;
  private @Nullable Catalogue catalogue;
  private final Ahead<Stroke> ahead = new Ahead<>();

  private final Chooser list = new Chooser("Sheets", sheet -> select(Sheets.ALL.get(sheet.id())));
  private final Gallery gallery = new Gallery(this::select);
  private final Inks inks = new Inks();
  private final Easel easel = new Easel(this, inks::value);
  private final JLabel position = Widgets.named("label:Position", Widgets.hint(""));
  private final Form facts = new Form();
  private final PaletteChoice palette;
  private final Runnable reread;

  GraphicsEditor(View view) {
    this.view = view;
    palette = new PaletteChoice(this::reread);
    reread = view.watch(this::read, this::show);
    var _ = view.watch(() -> Catalogue::read, this::show);
    view.properties(facts);
    view.onReveal(this::reveal);
    palette.show(drawing);
  }

  JComponent content() {
    JToolBar colors = Widgets.toolbar("Colors");
    inks.addTo(colors);
    colors.add(Box.createHorizontalGlue());
    palette.addTo(colors);
    for (int digit = 0; digit < 10; digit++) {
      int value = digit;
      Widgets.shortcut(easel, String.valueOf(digit), () -> inks.choose(value));
    }
    JComponent all = gallery.framed();
    all.setPreferredSize(new Dimension(0, 240));
    JComponent one = easel.framed();
    one.setPreferredSize(new Dimension(0, 240));
    var both = new JSplitPane(JSplitPane.VERTICAL_SPLIT, true, one, all);
    both.setResizeWeight(0.8);
    return Frames.beside(list, 176, Frames.under(tools(), Frames.under(colors, both)));
  }

  private JToolBar tools() {
    JToolBar bar = Widgets.toolbar("Toolset");
    var group = new ButtonGroup();
    for (Tool tool : Tool.values()) {
      var button = new JToggleButton("", tool == Tool.PENCIL);
      bar.add(
          Widgets.tool(
              button,
              tool.label,
              tool.icon,
              "%s (%s)".formatted(tool.tip, tool.key),
              () -> easel.setTool(tool)));
      group.add(button);
      Widgets.shortcut(easel, tool.key, () -> button.doClick(0));
    }
    bar.addSeparator();
    var grid = new JToggleButton("", true);
    bar.add(
        Widgets.tool(
            grid,
            "Grid",
            "2,2 14,2 14,14 2,14 z; 6,2 6,14; 10,2 10,14; 2,6 14,6; 2,10 14,10",
            "Outline the tiles",
            () -> easel.setGrid(grid.isSelected())));
    ZoomTools.addTo(bar, easel);
    bar.addSeparator();
    position.setMinimumSize(new Dimension());
    bar.add(position);
    Transfers.buttons(bar, this::bring, this::export);
    return bar;
  }

  private void reread() {
    reread.run();
  }

  private Function<Job, Read> read() {
    int mark = ahead.mark();
    Drawing which = drawing;
    String colors = palette.of(which);
    return job ->
        new Read(
            mark,
            new Easel.Subject(
                which, which.get(job.rom()), PaletteRow.colors(colors, which, job.rom())));
  }

  private void show(Read read) {
    ahead.seen(read.mark());
    stored = read.subject();
    inks.show(stored.colors().rgb());
    refresh();
  }

  private void show(Catalogue all) {
    if (!placed) {
      select(all.firstDrawn());
    }
    catalogue = all;
    list.setItems(all.names());
    gallery.show(all.pictures());
    all.describe(Sheets.ALL.indexOf(drawing), facts);
  }

  private void refresh() {
    if (stored != null) {
      Easel.Subject subject = stored;
      for (Stroke stroke : ahead.changes()) {
        subject = subject.with(stroke);
      }
      easel.show(subject);
    }
  }

  private void select(Drawing next) {
    placed = true;
    drawing = next;
    int index = Sheets.ALL.indexOf(next);
    list.select(index);
    gallery.select(index);
    palette.show(next);
    easel.mark(next, null);
    if (catalogue != null) {
      catalogue.describe(index, facts);
    }
    reread();
  }

  private void reveal(String entry, String at) {
    Sheets.at(entry).ifPresent(this::select);
    Matcher pixel = PIXEL.matcher(at);
    if (pixel.matches()) {
      easel.mark(
          drawing, new Point(Integer.parseInt(pixel.group(1)), Integer.parseInt(pixel.group(2))));
    }
  }

  @Override
  public void drew(Tool tool, Stroke stroke) {
    Drawing on = stroke.drawing();
    Task<?> edit =
        view.edit(
            (tool == Tool.FILL ? "Fill in " : "Draw on ") + on.title(),
            job -> job.change(tx -> Twins.put(tx, Map.of(on, stroke.over(on.get(tx))))));
    ahead.add(stroke, edit, reread);
    refresh();
  }

  @Override
  public void picked(int value) {
    inks.choose(value);
  }

  @Override
  public void pointed(String text) {
    position.setText(text);
  }

  private void export() {
    var command = new ArrayList<>(List.of("graphics", "export", "--sheet", drawing.word()));
    Optional.ofNullable(palette.of(drawing))
        .ifPresent(colors -> command.add("--palette=" + colors));
    Transfers.export(view, "Export Sheet", drawing.word() + ".png", command.toArray());
  }

  private void bring() {
    var remedies =
        new ArrayList<>(
            List.of(
                new Transfers.Remedy("Take Its Indices", "--by-index", List.of()),
                new Transfers.Remedy("Read as Planar Bytes", "--file-format", List.of("raw"))));
    Optional.ofNullable(palette.of(drawing))
        .ifPresent(colors ->
            remedies.add(new Transfers.Remedy("Read in " + colors, "--palette", List.of(colors))));
    Transfers.bring(
        view, "Import Sheet", remedies, "graphics", "import", "--sheet", drawing.word());
  }
}
