package z3ed.editors.overworld;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.editors.parts.Named;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.AreaProperty;
import z3ed.overworld.World;
import z3ed.palette.SnesColor;
import z3ed.workbench.api.Form;

/// The properties of the current area.
final class AreaForm {
  private AreaForm() {}

  static void describe(Scene scene, Inspector inspector) {
    Survey survey = scene.survey.get();
    Area area = survey.areas().get(scene.easel.map());
    if (area == null) {
      return;
    }
    int parent = area.parent();
    AreaProperties own = survey.properties().get(parent);
    AreaProperties bridge =
        parent == World.SPECIAL.firstMap()
            ? survey.properties().get(AreaProperties.UNDER_THE_BRIDGE)
            : null;
    inspector.add(
        form -> {
          heading(form, survey, area);
          fields(scene, form, parent, own, false);
          fields(scene, form, parent, bridge, true);
        },
        survey.map(parent),
        area,
        own,
        bridge,
        scene.state());
  }

  static void heading(Form form, Survey survey, Area area) {
    Named name = survey.map(area.parent());
    form.heading("Area " + name.number());
    if (!name.name().isEmpty()) {
      form.show("Name", name.name());
    }
    form.show("Size", area.size().name().toLowerCase(Locale.ROOT));
  }

  private static void fields(
      Scene scene, Form form, int parent, @Nullable AreaProperties area, boolean bridge) {
    if (area == null) {
      return;
    } else if (bridge) {
      form.heading("Under the bridge");
    }
    for (AreaProperty property : AreaProperty.values()) {
      List<Integer> values = area.get(property);
      if (values.isEmpty() || property == AreaProperty.MUSIC) {
        continue;
      }
      boolean byState = property != AreaProperty.SHEETS && values.size() > 1;
      List<Object> where =
          bridge
              ? List.of("--under-bridge")
              : byState ? List.of("--state", scene.state()) : List.of();
      form.field(
          Text.capitalised((bridge ? "bridge " : "") + property),
          text(property, byState ? List.of(values.get(scene.state())) : values),
          text -> set(scene, parent, property.toString(), text.replaceAll(" *, *", ","), where));
    }
  }

  private static String text(AreaProperty property, List<Integer> values) {
    return property == AreaProperty.BACKDROP
        ? new SnesColor(values.getFirst()).hex()
        : values.stream().map(value -> Numbers.hex(value, 2)).collect(Collectors.joining(", "));
  }

  /// Runs `overworld set-area` with the option that is called `what`, and `more` words.
  static void set(Scene scene, int parent, String what, Object value, List<Object> more) {
    var words = new ArrayList<Object>(List.of("overworld", "set-area", "--map", parent));
    words.add("--%s=%s".formatted(what.replace(' ', '-'), value));
    words.addAll(more);
    scene.edit(
        "Set the %s of area %s".formatted(what, Numbers.hex(parent, 2)),
        job -> job.run(words.toArray()));
  }
}
