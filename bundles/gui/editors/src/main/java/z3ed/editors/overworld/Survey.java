package z3ed.editors.overworld;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.editors.parts.Named;
import z3ed.overworld.Area;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.Exit;
import z3ed.overworld.World;
import z3ed.overworld.feature.Census;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;
import z3ed.overworld.feature.Sources;

/// All but the tiles of one world, in one state of the game.
///
/// @param areas by each of their maps
/// @param properties by the number that an area goes by
/// @param tables all slots of the kinds that the game has one table of
/// @param names by their type
/// @param faults why a part is left out
record Survey(
    Map<Integer, Area> areas,
    Map<Integer, AreaProperties> properties,
    List<Feature> features,
    Map<Feature, Exit> exits,
    Map<Kind, List<Feature>> tables,
    Map<String, Map<Integer, String>> names,
    List<String> faults) {
  static final Survey EMPTY =
      new Survey(Map.of(), Map.of(), List.of(), Map.of(), Map.of(), Map.of(), List.of());

  static Survey of(Rom rom, Names names, World world, int state) {
    var areas = new TreeMap<Integer, Area>();
    var properties = new HashMap<Integer, AreaProperties>();
    var faults = new ArrayList<String>();
    for (int map : world.maps()) {
      try {
        Area area = Area.of(rom, map);
        properties.put(area.parent(), rom.get(AreaProperties.key(area.parent())));
        areas.put(map, area);
      } catch (UserError e) {
        faults.add(e.getMessage());
      }
    }
    Key<AreaProperties> bridge = AreaProperties.key(AreaProperties.UNDER_THE_BRIDGE);
    if (world == World.SPECIAL
        && !areas.isEmpty()
        && rom.keys(AreaProperties.class).contains(bridge)) {
      properties.put(bridge.id(), rom.get(bridge));
    }
    var census = new Census(rom);
    var features = new ArrayList<Feature>();
    var tables = new EnumMap<Kind, List<Feature>>(Kind.class);
    List<Area> each = areas.values().stream().distinct().toList();
    for (Kind kind : Kind.values()) {
      int known = faults.size();
      features.addAll(census.readable(each, kind, state, faults::add));
      if (!kind.isListedByArea() && faults.size() == known) {
        tables.put(kind, census.table(kind));
      }
    }
    features.removeIf(feature -> feature.position().isEmpty());
    Map<Feature, Exit> exits =
        features.stream()
            .filter(feature -> feature.kind() == Kind.EXIT || feature.kind() == Kind.TRANSPORT)
            .collect(
                Collectors.toMap(
                    feature -> feature,
                    feature ->
                        rom.get(
                            feature.kind() == Kind.EXIT
                                ? Exit.ofExit(feature.index())
                                : Exit.ofTransport(feature.index()))));
    return new Survey(areas, properties, features, exits, tables, copy(names), faults);
  }

  private static Map<String, Map<Integer, String>> copy(Names names) {
    return Stream.concat(
            Stream.of(Kind.values()).map(Kind::nameType),
            Stream.of("tile16", "music", "ambient_sound"))
        .distinct()
        .collect(
            Collectors.toMap(
                type -> type,
                type ->
                    names.all(type).stream()
                        .collect(
                            Collectors.toMap(Names.Name::id, name -> Text.oneLine(name.text())))));
  }

  Optional<Area> area(int map) {
    return Optional.ofNullable(areas.get(map));
  }

  /// How many slots are left. Nothing for a kind that has no table.
  Optional<Long> free(Kind kind) {
    return Optional.ofNullable(tables.get(kind))
        .map(table -> table.stream().filter(slot -> !slot.inUse()).count());
  }

  /// What goes wrong in the game without `feature`.
  Optional<String> lossOf(Feature feature) {
    return new Sources(tables.getOrDefault(feature.kind(), List.of()))
        .lossOf(feature, what(feature));
  }

  Named name(String type, int id) {
    return new Named(
        id,
        Numbers.hex(id, type.equals("tile16") || type.equals("room") ? 3 : 2),
        names.getOrDefault(type, Map.of()).getOrDefault(id, ""));
  }

  /// A map with no name of its own has its area's.
  Named map(int map) {
    Named own = name("overworld_map", map);
    return own.name().isEmpty()
        ? new Named(
            map,
            own.number(),
            name("overworld_map", area(map).map(Area::parent).orElse(map)).name())
        : own;
  }

  /// What it is, or where it leads to or from.
  String what(Feature feature) {
    Integer id = feature.id();
    return id == null ? "the bird" : name(feature.kind().nameType(), id).toString();
  }
}
