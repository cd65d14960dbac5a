package z3ed.editors.overworld;

import java.awt.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.ButtonGroup;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JTextArea;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Workspace;
import z3ed.editors.parts.Arrows;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.ZoomTools;
import z3ed.overworld.TileMap;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;
import z3ed.overworld.picture.MapPainter;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Lines;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Puts the canvas, its tools and the Properties together.
final class OverworldEditor {
  private final View view;
  private final Scene scene;
  private final WorldCanvas canvas;
  private final PlaceBar places;
  private final DrawTool draw;

  private final JToolBar bar = Widgets.toolbar("Toolset");
  private final ButtonGroup group = new ButtonGroup();
  private final Map<Tool, JToggleButton> tools = new LinkedHashMap<>();
  private final JTextArea fault = Widgets.named("label:Problem", Widgets.text(""));

  OverworldEditor(View view) {
    this.view = view;
    scene = new Scene(view, this::follow, this::brushPicked);
    canvas = new WorldCanvas(scene, this::followPointer);
    places = new PlaceBar(scene, canvas);
    draw = new DrawTool(scene);
  }

  /// Starts to read the ROM, and returns the panel's contents.
  JComponent start() {
    addTools();
    addActions();
    addKeys();
    fault.setBorder(Lines.below().padded(6, 10, 6, 10));
    fault.putClientProperty("FlatLaf.style", "foreground: $Actions.Red");
    view.properties(scene.inspector.form());
    view.onReveal(this::reveal);
    use(canvas.tool());
    // Before it is laid out, the canvas shows nothing.
    scene.start(() -> canvas.visible().isEmpty() ? Tiles.pixels(new Point()) : canvas.visible());
    return Frames.under(Frames.under(bar, fault), Frames.over(places.strip(), canvas.framed()));
  }

  private void addTools() {
    tool(
        "Pan",
        "Pan",
        canvas.tool(),
        "8,1.5 8,14.5; 1.5,8 14.5,8; 6,3.5 8,1.5 10,3.5; 6,12.5 8,14.5 10,12.5; 3.5,6 1.5,8 3.5,10; 12.5,6 14.5,8 12.5,10");
    tool(
        "DrawTile", "Draw tiles", draw, "2,14 2.8,10.5 11.3,2 14,4.7 5.5,13.2 z; 9.5,3.8 12.2,6.5");
    tool(
        "Entrances",
        "Entrances and holes",
        features(Kind.ENTRANCE, Kind.HOLE),
        "7,4.5 7,2 13.5,2 13.5,14 7,14 7,11.5; 1.5,8 10,8; 7.8,5.8 10,8 7.8,10.2");
    tool(
        "Exits",
        "Exits",
        features(Kind.EXIT),
        "9,4.5 9,2 2.5,2 2.5,14 9,14 9,11.5; 6,8 14.5,8; 12.3,5.8 14.5,8 12.3,10.2");
    tool(
        "Items",
        "Hidden items",
        features(Kind.ITEM),
        "8,1.5 12,5 12,11 8,14.5 4,11 4,5 z; 8,5 8,11");
    tool(
        "Sprites",
        "Sprites",
        features(Kind.SPRITE),
        "2.8,14 2.8,6.5 3.6,4 5.5,2.4 8,1.8 10.5,2.4 12.4,4 13.2,6.5 13.2,14 10.6,12 8,14 5.4,12 z; 6,6 6,7.5; 10,6 10,7.5");
    tool(
        "Transports",
        "The bird's and whirlpools' landing places",
        features(Kind.TRANSPORT),
        "8,14.5 4,8.8 3.3,6.3 4,3.8 5.7,2.1 8,1.5 10.3,2.1 12,3.8 12.7,6.3 12,8.8 z; o 8,6.3 1.7");
    tool(
        "Music",
        "Music",
        new MusicTool(scene),
        "6,12 6,3.5 13.5,2 13.5,10.5; o 4,12 2; o 11.5,10.5 2");
  }

  private FeatureTool features(Kind... kinds) {
    return new FeatureTool(scene, canvas, kinds);
  }

  private void tool(String name, String tip, Tool tool, String icon) {
    JToggleButton button = new JToggleButton();
    tools.put(tool, button);
    group.add(button);
    button(
        button,
        name,
        tip,
        Integer.toString(tools.size()),
        icon,
        () -> {
          use(tool);
          Widgets.focus(canvas);
        });
  }

  private void addActions() {
    bar.addSeparator();
    ZoomTools.addTo(bar, canvas);
    button(
        new JButton(),
        "Fullscreen",
        "Fill the window",
        "F",
        "2,6 2,2 6,2; 10,2 14,2 14,6; 14,10 14,14 10,14; 6,14 2,14 2,10",
        () -> view.setMaximized(!view.isMaximized()));
    bar.addSeparator();
    button(
        new JButton(),
        "Tile16Editor",
        "Open the Tile16 Editor",
        "T",
        Tile16Panel.ICON,
        () -> view.open("Tile16Editor"));
    button(
        new JButton(),
        "CopyMap",
        "Copy the current map to the brush, and its picture to the clipboard",
        "C",
        "5.5,5.5 14,5.5 14,14 5.5,14 z; 10.5,3.5 10.5,2 2,2 2,10.5 3.5,10.5",
        this::copyMap);
    bar.addSeparator();
    var grid = new JToggleButton();
    button(
        grid,
        "Grid",
        "Show a grid",
        "G",
        "5.5,2 5.5,14; 10.5,2 10.5,14; 2,5.5 14,5.5; 2,10.5 14,10.5",
        () -> canvas.showGrid(grid.isSelected()));
    var markers = new JToggleButton((Icon) null, true);
    button(
        markers,
        "Markers",
        "Mark what the other tools work on",
        "M",
        "1.5,8 4,5 8,3.6 12,5 14.5,8 12,11 8,12.4 4,11 z; o 8,8 2",
        () -> canvas.showMarkers(markers.isSelected()));
    bar.add(Box.createHorizontalGlue());
    places.addChoices(bar);
  }

  private void button(
      AbstractButton button, String name, String tip, String key, String icon, Runnable action) {

    bar.add(Widgets.tool(button, name, icon, "%s (%s)".formatted(tip, key), action));
    key(key, () -> button.doClick(0));
  }

  private void addKeys() {
    key("0", () -> canvas.setZoom(1));
    key("DELETE", () -> canvas.tool().delete());
    key("BACK_SPACE", () -> canvas.tool().delete());
    key("INSERT", () -> canvas.tool().insert());
    key("ESCAPE", this::escape);
    key("menu C", () -> scene.selection().ifPresentOrElse(draw::pick, this::copyMap));
    Arrows.bind(canvas, "", this::arrow);
  }

  private void key(String keys, Runnable action) {
    Widgets.shortcut(
        canvas,
        keys,
        () -> {
          action.run();
          follow();
        });
  }

  private void use(Tool tool) {
    if (!tool.equals(canvas.tool())) {
      scene.inspector.flush();
      canvas.setTool(tool);
    }
    Objects.requireNonNull(tools.get(tool)).setSelected(true);
    follow();
  }

  private void brushPicked() {
    use(draw);
  }

  private void escape() {
    if (canvas.tool().cancel()) {
      return;
    } else if (scene.selection().isPresent()) {
      scene.select(null);
    } else {
      view.setMaximized(false);
    }
  }

  private void arrow(int right, int down) {
    if (!canvas.tool().nudge(right, down)) {
      Point corner = canvas.visible().getLocation();
      int step = (int) (4 * Tiles.SIZE / canvas.zoom());
      corner.translate(right * step, down * step);
      canvas.setCorner(corner);
    }
    follow();
  }

  private void copyMap() {
    int map = scene.easel.map();
    boolean display = !view.launch().headless();
    record Copy(Grid tiles, boolean clipped) {}
    view.read(job ->
            new Copy(
                job.rom().get(TileMap.key(map)).tiles(),
                display
                    && new Clipping(MapPainter.paint(job.rom(), List.of(map), 1).image()).copy()))
        .then(copy -> {
          scene.easel.pick(copy.tiles());
          view.tell(
              "Copied map %s to the brush%s. Click a map to replace its tiles."
                  .formatted(
                      Numbers.hex(map, 2),
                      copy.clipped() ? ", and its picture to the clipboard" : ""));
        });
  }

  private void reveal(String entry, String at) {
    view.read(job -> Spot.of(onFile(job), job.rom(), entry, at))
        .then(spot ->
            spot.ifPresentOrElse(
                this::reveal, () -> view.tell(entry + " is unused, so it is on no map.")));
  }

  private static Rom onFile(Job job) {
    return job.caller()
        .service(Workspace.class)
        .open(job.sandbox().state().base().bytes(), job.caller());
  }

  private void reveal(Spot spot) {
    // What was selected is not what is pointed out.
    canvas.tool().cancel();
    scene.easel.setMap(spot.map());
    spot.state().ifPresent(scene::setState);
    canvas.spotlight(spot.tiles());
    Feature feature = spot.feature();
    for (Tool tool : tools.keySet()) {
      if (feature != null && tool instanceof FeatureTool owner && owner.marks(feature.kind())) {
        use(owner);
        scene.survey.refresh(() -> owner.select(feature));
      }
    }
    scene.select(feature == null && spot.tiles().width == 1 ? spot.tiles() : null);
  }

  private void followPointer() {
    places.followPointer();
  }

  private void follow() {
    canvas.follow();
    places.follow();
    scene.inspector.show(canvas.tool()::describe);
    String faults =
        Stream.concat(
                scene.atlas.get().faults().entrySet().stream()
                    .limit(1)
                    .map(first ->
                        "Map %s cannot be drawn: %s"
                            .formatted(Numbers.hex(first.getKey(), 2), first.getValue())),
                scene.survey.get().faults().stream().distinct().limit(3).map(Text::capitalised))
            .collect(Collectors.joining("\n"));
    if (!faults.equals(fault.getText())) {
      fault.setText(faults);
    }
    fault.setVisible(!faults.isEmpty());
  }
}
