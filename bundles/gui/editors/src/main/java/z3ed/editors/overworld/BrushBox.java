package z3ed.editors.overworld;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JPanel;
import z3ed.api.rom.Grid;
import z3ed.overworld.Area;
import z3ed.workbench.api.Widgets;

/// Shows the brush, and under it the tiles of the current area, which are the likeliest next ones.
@SuppressWarnings("serial") // Nothing serialises a widget.
final class BrushBox extends JPanel {
  private static final int COLUMNS = 7;

  private final Scene scene;
  private final JLabel brush = Widgets.named("label:Brush", new JLabel(" "));
  private final TileSheet sheet = new TileSheet("AreaTiles", Tiles.SIZE, 2, this::pick);
  private List<Integer> tiles = List.of();
  private List<Object> shown = List.of();

  BrushBox(Scene scene) {
    super(new BorderLayout(0, 8));
    this.scene = scene;
    brush.setIconTextGap(10);
    brush.setPreferredSize(new Dimension(64, 48));
    add(brush, BorderLayout.NORTH);
    add(sheet.framed());
    setPreferredSize(new Dimension(64, 330));
    setMinimumSize(getPreferredSize());
  }

  private void pick(Rectangle cells) {
    int index = sheet.number(cells);
    if (index < tiles.size()) {
      scene.easel.pick(tiles.get(index));
    }
  }

  /// The scene has changed.
  void follow() {
    Survey survey = scene.survey.get();
    int map = scene.easel.map();
    Grid held = scene.easel.brush();
    boolean single = held.width() * held.height() == 1;
    brush.setText(
        single
            ? survey.name("tile16", held.get(0, 0)).toString()
            : "%d × %d tiles".formatted(held.width(), held.height()));
    Look look = scene.atlas.get().of(map).map(MapPicture::look).orElse(null);
    List<Grid> maps =
        survey.area(map).map(Area::maps).orElse(List.of(map)).stream()
            .flatMap(each -> scene.atlas.get().of(each).stream())
            .map(MapPicture::tiles)
            .toList();
    if (look == null || shown.equals(List.of(look, maps, held))) {
      return;
    }
    shown = List.of(look, maps, held);
    brush.setIcon(new Thumbnail(look.draw(held), 48));
    tiles = maps.stream().flatMapToInt(Grid::cells).distinct().sorted().boxed().toList();
    Grid cells =
        Grid.of(
            COLUMNS,
            Math.ceilDiv(tiles.size(), COLUMNS),
            (x, y) ->
                COLUMNS * y + x < tiles.size() ? tiles.get(COLUMNS * y + x) : Character.MAX_VALUE);
    sheet.show(
        look.draw(cells),
        i -> i < tiles.size() ? scene.survey.get().name("tile16", tiles.get(i)).toString() : "");
    sheet.mark(single ? tiles.indexOf(held.get(0, 0)) : -1);
  }
}
