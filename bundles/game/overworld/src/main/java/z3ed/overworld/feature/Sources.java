package z3ed.overworld.feature;

import java.util.List;
import java.util.Optional;
import z3ed.overworld.Exit;

/// The rooms or whirlpools that the game's `table` of exits or of transports is for. Its searches
/// for them do not stop at the table's end.
public record Sources(List<Feature> table) {
  private static final int FIRST_HOUSE = 0x100;
  private static final int LINKS_HOUSE = 0x104;

  /// Whether Link leaves `room` by where he went in, with no look at the exits.
  public static boolean needsNoExit(int room) {
    return room >= FIRST_HOUSE && room < Exit.FIRST_SPECIAL_ROOM && room != LINKS_HOUSE;
  }

  /// The last other than `index` that is from `source`. The game searches from the end.
  public Optional<Feature> sharing(int index, Integer source) {
    return table.reversed().stream()
        .filter(other -> other.inUse() && other.index() != index && source.equals(other.id()))
        .findFirst();
  }

  /// What goes wrong in the game once `feature` no longer serves its source, which is `named`.
  public Optional<String> lossOf(Feature feature, String named) {
    Integer source = feature.id();
    if (!feature.inUse()) {
      return Optional.empty();
    } else if (source == null) {
      return Optional.of("the bird still flies to that place, and the game goes astray if it does");
    } else if (sharing(feature.index(), source).isPresent()) {
      return Optional.empty();
    }
    return switch (feature.kind()) {
      case EXIT ->
          Optional.of("room %s is left with no exit, and the game goes astray when it needs one")
              .filter(_ -> !needsNoExit(source))
              .map(text -> text.formatted(named));
      case TRANSPORT ->
          Optional.of(
              "a whirlpool in %s leads nowhere, and the game goes astray if Link enters it"
                  .formatted(named));
      case SPRITE, ITEM, ENTRANCE, HOLE -> Optional.empty();
    };
  }
}
