package z3ed.editors.overworld;

import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.Markers;
import z3ed.editors.parts.Named;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;

/// Shows the song of each area, and sets the music of the current one.
record MusicTool(Scene scene) implements Tool {
  private static final List<String> STAGES =
      List.of("Opening", "Zelda rescued", "Master Sword", "Agahnim beaten");

  /// A byte holds the song, and above it the ambient sound.
  private static final int CHOICES = 16;

  @Override
  public String hint() {
    return "Click an area, and choose its music in Properties.";
  }

  @Override
  public void paint(Markers markers, Rectangle visible, @Nullable Point hover) {
    Survey survey = scene.survey.get();
    for (int map : scene.world().maps()) {
      List<Integer> music = music(map);
      if (music.isEmpty()) {
        continue;
      }
      int stage = scene.state() == 2 ? STAGES.size() - 1 : scene.state();
      int song = music.get(music.size() == 1 ? 0 : stage) % CHOICES;
      Rectangle place = Tiles.pixels(Tiles.of(survey.area(map).orElseThrow()));
      if (place.intersects(visible)) {
        markers.region(
            place,
            survey.name("music", song).brief(),
            Color.getHSBColor(song * 7f / CHOICES, song == 0 ? 0 : 0.7f, 1));
      }
    }
  }

  /// Empty unless an area goes by `map`.
  private List<Integer> music(int map) {
    AreaProperties area = scene.survey.get().properties().get(map);
    return area == null ? List.of() : area.music();
  }

  @Override
  public void describe(Inspector inspector) {
    Survey survey = scene.survey.get();
    survey
        .area(scene.easel.map())
        .ifPresent(area ->
            inspector.add(
                form -> fields(form, survey, area),
                "music",
                area,
                music(area.parent()),
                survey.names()));
  }

  private void fields(Form form, Survey survey, Area area) {
    AreaForm.heading(form, survey, area);
    List<Integer> music = music(area.parent());
    for (int i = 0; i < music.size(); i++) {
      boolean staged = music.size() > 1;
      String when = staged ? STAGES.get(i) + " " : "";
      List<Object> stage = staged ? List.of("--stage", i) : List.of();
      form.heading(staged ? STAGES.get(i) : "Music")
          .row(
              "Song",
              combo(
                  when + "Song",
                  "music",
                  music.get(i) % CHOICES,
                  id -> AreaForm.set(scene, area.parent(), "song", id, stage)))
          .row(
              "Ambient",
              combo(
                  when + "Ambient",
                  "ambient_sound",
                  music.get(i) / CHOICES,
                  id -> AreaForm.set(scene, area.parent(), "ambient", id, stage)));
    }
  }

  private JComponent combo(String name, String type, int value, IntConsumer chosen) {
    var combo = new JComboBox<Named>();
    IntStream.range(0, CHOICES).forEach(id -> combo.addItem(scene.survey.get().name(type, id)));
    combo.setSelectedIndex(value);
    combo.setMaximumRowCount(CHOICES);
    combo.addActionListener(_ -> chosen.accept(combo.getSelectedIndex()));
    return Frames.narrow(Widgets.named("combo:" + name, combo));
  }
}
