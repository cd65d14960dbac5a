package z3ed.editors.overworld;

import java.awt.GridLayout;
import java.util.List;
import java.util.function.BiFunction;
import javax.swing.BorderFactory;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingConstants;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.dungeon.Room;
import z3ed.editors.parts.Frames;
import z3ed.overworld.Exit;
import z3ed.overworld.ExitDoor;
import z3ed.overworld.Position;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Widgets;

/// The properties of the thing that `tool` has selected.
record FeatureForm(Scene scene, FeatureTool tool, Feature feature) {
  void describe(Inspector inspector) {
    Survey survey = scene.survey.get();
    Exit exit = survey.exits().get(feature);
    inspector.add(
        form -> {
          form.wide(
              Widgets.named(
                  "label:Selection",
                  Widgets.heading(Text.capitalised(FeatureMarks.title(feature)))));
          identity(form, survey.what(feature));
          place(form);
          if (exit != null) {
            arrival(form, exit);
          }
          buttons(form);
        },
        feature,
        survey.what(feature),
        exit);
  }

  private void identity(Form form, String what) {
    Kind kind = feature.kind();
    String label = kind == Kind.TRANSPORT ? "From" : kind.heading();
    if (feature.id() == null) {
      form.show(label, what);
      return;
    }
    JButton button = Widgets.button(what, tool::changeId);
    button.setHorizontalAlignment(SwingConstants.LEADING);
    button.setToolTipText(what);
    form.row(label, Frames.narrow(Widgets.named("button:" + label, button)));
  }

  private void place(Form form) {
    Position at = feature.position().orElseThrow();
    form.field(
            "Map",
            Numbers.hex(at.map(), 2),
            text -> move(text, (old, map) -> Position.from(map, old.x(), old.y())))
        .field(
            "X",
            Integer.toString(at.x()),
            text -> move(text, (old, x) -> Position.from(old.map(), x, old.y())))
        .field(
            "Y",
            Integer.toString(at.y()),
            text -> move(text, (old, y) -> Position.from(old.map(), old.x(), y)))
        .show("Area", scene.survey.get().map(feature.area()).toString());
  }

  private void move(String typed, BiFunction<Position, Integer, Position> to) {
    try {
      tool.position().ifPresent(old -> tool.move(to.apply(old, Numbers.typed(typed))));
    } catch (UserError e) {
      scene.refuse(e);
    }
  }

  private void arrival(Form form, Exit exit) {
    if (feature.kind() == Kind.EXIT) {
      ExitDoor door = ExitDoor.of(exit);
      form.choice(
          "Door", List.of(ExitDoor.Style.values()), door.style(), style -> set("--door", style));
      if (door.style() != ExitDoor.Style.NONE) {
        form.field("Door X", Integer.toString(door.x()), text -> set("--door-x", text))
            .field("Door Y", Integer.toString(door.y()), text -> set("--door-y", text));
      }
    }
    form.show("Link", exit.linkX() + ", " + exit.linkY())
        .show("Scroll", exit.scrollX() + ", " + exit.scrollY())
        .show("Camera", exit.cameraX() + ", " + exit.cameraY());
  }

  private void set(String option, Object value) {
    tool.change((commands, now) -> commands.set(now, option, value));
  }

  private void buttons(Form form) {
    var row = new JPanel(new GridLayout(1, 0, 6, 0));
    row.setOpaque(false);
    row.setBorder(BorderFactory.createEmptyBorder(8, 0, 0, 0));
    Integer id = feature.id();
    if (id != null && feature.kind() == Kind.EXIT && id < Room.COUNT) {
      row.add(Widgets.button("Open Room", () -> scene.view.reveal(Room.key(id).path(), "")));
    } else if (id != null && (feature.kind() == Kind.ENTRANCE || feature.kind() == Kind.HOLE)) {
      row.add(
          Widgets.button(
              "Open Room",
              () ->
                  scene
                      .view
                      .read(job -> Room.key(job.rom().get(z3ed.dungeon.Entrance.key(id)).room()))
                      .then(room -> scene.view.reveal(room.path(), ""))));
    }
    row.add(Widgets.button("Remove", tool::delete));
    form.wide(row);
  }
}
