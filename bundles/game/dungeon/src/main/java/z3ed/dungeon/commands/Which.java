package z3ed.dungeon.commands;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.dungeon.Placed;
import z3ed.dungeon.RoomObject;
import z3ed.sprite.Sprite;

/// The options that pick one of a room's objects, sprites, chests, pots, torches or blocks.
final class Which {
  @Option(
      names = "--index",
      paramLabel = "N",
      description = "Which one, as the list command numbers them.")
  @Nullable Integer index;

  @Option(names = "--x", paramLabel = "X", description = "Or pick it by where it is now.")
  @Nullable Integer x;

  @Option(names = "--y", paramLabel = "Y", description = "Likewise.")
  @Nullable Integer y;

  int among(List<? extends Placed> things, String noun, Names names) {
    return pick(
        things,
        noun,
        index,
        thing -> isAt(thing.x(), thing.y()),
        thing -> Wording.describe(thing, names));
  }

  /// Puts the one that is picked through `change`.
  <T extends Placed> void change(
      List<T> things, String noun, Names names, UnaryOperator<T> change) {
    int picked = among(things, noun, names);
    things.set(picked, change.apply(things.get(picked)));
  }

  /// The options count only chests, and the result all `objects`.
  int chestAmong(List<RoomObject> objects, Names names) {
    List<Integer> indexes = ListChests.indexes(objects);
    return indexes.get(among(indexes.stream().map(objects::get).toList(), "chest", names));
  }

  int amongSprites(List<Sprite> sprites, Names names) {
    return pick(
        sprites,
        "sprite",
        index,
        sprite -> isAt(sprite.x(), sprite.y()),
        sprite ->
            "%s at (%d, %d)"
                .formatted(
                    names.describe(sprite.nameType(), sprite.id(), 2), sprite.x(), sprite.y()));
  }

  private boolean isAt(int thingX, int thingY) {
    return (x == null || x == thingX) && (y == null || y == thingY);
  }

  /// The index of the one thing that `fits`, and is at `index` if that is given. Otherwise a usage
  /// error that lists the choices.
  static <T> int pick(
      List<T> things,
      String noun,
      @Nullable Integer index,
      Predicate<T> fits,
      Function<T, String> describe) {
    if (things.isEmpty()) {
      throw UserError.usage("the room has no " + noun);
    } else if (index != null) {
      Numbers.within("in this room, --index", index, 0, things.size() - 1);
    }
    List<Integer> candidates =
        IntStream.range(0, things.size()).filter(i -> index == null || index == i).boxed().toList();
    List<Integer> matches = candidates.stream().filter(i -> fits.test(things.get(i))).toList();
    if (matches.size() == 1) {
      return matches.getFirst();
    }
    var error =
        UserError.usage(
            matches.isEmpty()
                ? "no %s of the room is at that place".formatted(noun)
                : "that could be more than one %s; choose with --index".formatted(noun));
    List<Integer> choices = matches.isEmpty() ? candidates : matches;
    choices.stream()
        .limit(Wording.MOST_CHOICES)
        .forEach(i -> error.hint("--index %d is %s".formatted(i, describe.apply(things.get(i)))));
    throw choices.size() > Wording.MOST_CHOICES
        ? error.hint("the list command shows all " + things.size())
        : error;
  }
}
