package z3ed.labels;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import z3ed.api.NameSource;
import z3ed.api.Names;
import z3ed.api.Names.Name;
import z3ed.api.Project;
import z3ed.api.Service;
import z3ed.api.Text;
import z3ed.api.UserError;

/// A project's labels, and then the default names.
@Service(NameSource.class)
public final class Labels implements NameSource {
  /// Those with default names, which are the resources `TYPE.tsv`.
  private static final List<String> WITH_DEFAULTS =
      List.of(
          "ambient_sound",
          "door_type",
          "dungeon",
          "entrance",
          "item",
          "music",
          "overlord",
          "overworld_map",
          "pot_item",
          "room",
          "room_collision",
          "room_effect",
          "room_layer_mode",
          "room_object",
          "room_tag",
          "sprite",
          "sprite_palette",
          "tile16");

  static final List<String> TYPES =
      Stream.concat(WITH_DEFAULTS.stream(), Stream.of("graphics", "message", "tile_type"))
          .sorted()
          .toList();

  private static final Map<String, String> SHORT_FORMS =
      Map.of(
          "tile",
          "tile16",
          "map",
          "overworld_map",
          "area",
          "overworld_map",
          "overworld",
          "overworld_map",
          "object",
          "room_object",
          "door",
          "door_type",
          "sheet",
          "graphics");

  private final Map<String, List<Name>> defaults = new ConcurrentHashMap<>();

  /// The type that `text` means, in the singular or plural.
  static String type(String text) {
    return findType(text)
        .orElseThrow(() ->
            UserError.usage("there is no type '%s'".formatted(text))
                .hint("there are: " + String.join(", ", TYPES)));
  }

  static Optional<String> findType(String text) {
    String word = text.toLowerCase(Locale.ROOT).replace('-', '_');
    return Stream.of(word, word.replaceFirst("s$", ""))
        .map(form -> SHORT_FORMS.getOrDefault(form, form))
        .filter(TYPES::contains)
        .findFirst();
  }

  /// The names of a project that has no labels.
  static Names defaultNames() {
    return new Names(type -> defaults(type).toList());
  }

  @Override
  public List<Name> names(String type, Project project) {
    if (!TYPES.contains(type)) {
      return List.of();
    }
    var names = new ArrayList<Name>();
    for (Label label : LabelFile.read(project).labels()) {
      if (label.type().equals(type)) {
        names.add(new Name(label.id(), label.name(), true));
      }
    }
    // A thing is shown by its first name, and answers to all.
    names.addAll(defaults.computeIfAbsent(type, _ -> defaults(type).toList()));
    return names;
  }

  /// Each line is an id and its names, separated by tabs.
  private static Stream<Name> defaults(String type) {
    String table = WITH_DEFAULTS.contains(type) ? Text.resource(Labels.class, type + ".tsv") : "";
    return table
        .lines()
        .map(line -> line.split("\t", -1))
        .flatMap(cells ->
            Stream.of(cells).skip(1).map(text -> new Name(Integer.decode(cells[0]), text, false)));
  }
}
