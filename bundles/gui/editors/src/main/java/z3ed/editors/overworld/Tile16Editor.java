package z3ed.editors.overworld;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JCheckBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Key;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.Named;
import z3ed.overworld.Tile16;
import z3ed.overworld.Tile8;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// The sheet of tile16s, where the brush is picked, over the four parts of the picked one.
final class Tile16Editor {
  private static final List<String> CORNERS =
      List.of("top-left", "top-right", "bottom-left", "bottom-right");

  private final View view;
  private final Easel easel;
  private final Feed<Shown> shown = new Feed<>(new Shown(null, ""));
  private final TileSheet sheet = new TileSheet("Tile16Editor", Tiles.SIZE, 2, this::pick);
  private final TileSheet parts = new TileSheet("Parts", Tiles.SIZE / 2, 6, this::pickCorner);
  private final TileSheet tile8s = new TileSheet("Tile8s", Tiles.SIZE / 2, 2, this::pickTile8);
  private final JTextField find = Widgets.named("input:FindTile", new JTextField());
  private final JLabel title = Widgets.named("label:Tile", Widgets.heading(" "));
  private final JTextArea note = Widgets.named("label:Graphics", Inspector.note(""));
  private final Inspector fields = new Inspector();
  private boolean opened;
  private int corner;

  /// A catalog, or why there is none.
  private record Shown(@Nullable Catalog catalog, String fault) {}

  Tile16Editor(View view) {
    this.view = view;
    easel = Easel.join(view, this::follow, shown::refresh);
  }

  /// Starts to read the ROM, and returns the panel's contents.
  JComponent start() {
    find.putClientProperty("JTextField.placeholderText", "Find a tile by name or number");
    find.putClientProperty("JTextField.showClearButton", true);
    find.setToolTipText("Enter goes on to the next that fits");
    Widgets.onTyping(find, () -> find(false));
    find.addActionListener(_ -> find(true));
    view.onReveal((entry, _) -> easel.pick(new Key<>(entry, Tile16.class).id()));
    shown.start(view, this::read, this::follow);

    var whole = new JPanel(new GridBagLayout());
    parts.setPreferredSize(new Dimension(96, 96));
    parts.setMinimumSize(parts.getPreferredSize());
    whole.add(parts);
    var details = new JPanel(new BorderLayout(12, 4));
    details.add(title, BorderLayout.NORTH);
    details.add(whole, BorderLayout.WEST);
    details.add(fields.form());
    var search = new JPanel(new BorderLayout(0, 6));
    search.add(find, BorderLayout.NORTH);
    search.add(note);
    var split =
        new JSplitPane(
            JSplitPane.VERTICAL_SPLIT, over(search, sheet, 300), over(details, tile8s, 130));
    split.setResizeWeight(0.7);
    return split;
  }

  private static JComponent over(JComponent head, TileSheet tiles, int height) {
    head.setBorder(BorderFactory.createEmptyBorder(8, 10, 8, 10));
    tiles.setPreferredSize(new Dimension(256, height));
    return Frames.under(head, tiles.framed());
  }

  private Function<Job, Shown> read() {
    int map = easel.map();
    Catalog earlier = shown.get().catalog();
    return job -> {
      try {
        return new Shown(Catalog.of(job, map, earlier), "");
      } catch (UserError e) {
        return new Shown(null, e.getMessage());
      }
    };
  }

  /// The one that is edited: the brush, or the top left of a block.
  private int tile() {
    return easel.brush().get(0, 0);
  }

  private void pick(Rectangle tiles) {
    fields.flush();
    easel.pick(
        Grid.of(
            tiles.width, tiles.height, (x, y) -> sheet.number(tiles) + Catalog.COLUMNS * y + x));
  }

  private void pickCorner(Rectangle tiles) {
    fields.flush();
    corner = parts.number(tiles);
    follow();
  }

  private void pickTile8(Rectangle tiles) {
    set("--tile8", tile8s.number(tiles));
  }

  /// Picks the tile that fits the text best, or the `next` after the one that is picked.
  private void find(boolean next) {
    Catalog catalog = shown.get().catalog();
    String text = find.getText();
    List<Integer> found =
        catalog == null || text.isBlank()
            ? List.of()
            : Named.fitting(catalog.names(), text).stream().map(Named::id).toList();
    find.putClientProperty(
        "JComponent.outline", found.isEmpty() && !text.isBlank() ? "error" : null);
    if (!found.isEmpty()) {
      // Enter keeps a number or a whole name, since that is what was asked for.
      boolean exact = catalog != null && catalog.names().get(found.getFirst()).is(text.strip());
      easel.pick(found.get(next && !exact ? (found.indexOf(tile()) + 1) % found.size() : 0));
    } else if (next && !text.isBlank()) {
      view.fail(UserError.usage("no tile16 has the name or number '%s'".formatted(text.strip())));
    }
  }

  private void follow() {
    Catalog catalog = shown.get().catalog();
    note.setText(
        catalog == null
            ? Text.capitalised(shown.get().fault())
            : "In the graphics of area " + catalog.map());
    sheet.show(
        catalog == null ? null : catalog.sheet(),
        id ->
            catalog != null && id < catalog.names().size()
                ? catalog.names().get(id).toString()
                : "");
    if (catalog == null || tile() >= catalog.names().size()) {
      title.setText(catalog == null ? " " : "The ROM has no tile " + Numbers.hex(tile(), 3));
      parts.show(null, _ -> "");
      tile8s.show(null, _ -> "");
      fields.show(_ -> {});
      return;
    }
    int id = tile();
    Grid brush = easel.brush();
    boolean asOnSheet =
        id % Catalog.COLUMNS + brush.width() <= Catalog.COLUMNS
            && brush.equals(
                Grid.of(brush.width(), brush.height(), (x, y) -> id + Catalog.COLUMNS * y + x));
    sheet.mark(
        new Rectangle(
            id % Catalog.COLUMNS,
            id / Catalog.COLUMNS,
            asOnSheet ? brush.width() : 1,
            asOnSheet ? brush.height() : 1));
    if (!opened && easel.isUntouched()) {
      // Of the thousands of tiles, only a stretch looks right in this area's graphics.
      sheet.scrollTo(new Rectangle(0, catalog.typical() / Catalog.COLUMNS, 1, 1));
    }
    opened = true;
    title.setText("Tile " + catalog.names().get(id));
    Tile16 tile16 = catalog.look().tile16s().get(id);
    Tile8 part = tile16.corners().get(corner);
    parts.show(catalog.look().draw(Grid.of(1, 1, (_, _) -> id)), _ -> "");
    parts.mark(corner);
    tile8s.show(catalog.tile8s().get(part.palette()), number -> Numbers.hex(number, 3));
    tile8s.mark(part.tile());
    fields.show(
        sections -> sections.add(form -> fill(form, part, tile16.type()), id, corner, tile16));
  }

  private void fill(Form form, Tile8 part, @Nullable Integer type) {
    form.field("Tile8", Numbers.hex(part.tile(), 3), text -> set("--tile8", text))
        .choice(
            "Palette",
            IntStream.range(0, Catalog.PALETTES).boxed().toList(),
            part.palette(),
            row -> set("--palette", row));
    if (type != null) {
      form.field("Type", Numbers.hex(type, 2), text -> set("--type", text));
    }
    var x = new JCheckBox("Flip X", part.flipX());
    var y = new JCheckBox("Flip Y", part.flipY());
    var flips = new JPanel(new GridLayout(1, 2));
    for (JCheckBox box : List.of(x, y)) {
      box.addActionListener(_ ->
          set(
              "--flip",
              x.isSelected() ? (y.isSelected() ? "xy" : "x") : (y.isSelected() ? "y" : "none")));
      flips.add(box);
    }
    form.wide(flips)
        .check(
            "In front of sprites",
            part.priority(),
            front -> set("--priority", front ? "front" : "behind"));
  }

  private void set(String option, Object value) {
    int id = tile();
    String which = CORNERS.get(corner);
    view.edit(
            "Change tile16 " + Numbers.hex(id, 3),
            job ->
                job.run(
                    "overworld",
                    "set-tile16",
                    "--tile",
                    id,
                    "--corner",
                    which,
                    option + "=" + value))
        .failed(error -> {
          view.fail(error);
          fields.spoil();
          follow();
        });
  }
}
