package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Door;
import z3ed.dungeon.Placed;
import z3ed.dungeon.Pot;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomObject;
import z3ed.sprite.Sprite;
import z3ed.sprite.SpriteList;

@Verb("dungeon find")
@Command(description = "Find the rooms that have an object, sprite, item, door or tag.")
public final class Find implements Query<Find.Found> {
  private static final int NONE = -1;

  @Option(names = "--object", paramLabel = "OBJECT", description = "An object's number or name.")
  @Nullable String object;

  @Option(names = "--sprite", paramLabel = "SPRITE", description = "A sprite's.")
  @Nullable String sprite;

  @Option(names = "--overlord", paramLabel = "OVERLORD", description = "An overlord's.")
  @Nullable String overlord;

  @Option(names = "--item", paramLabel = "ITEM", description = "That of an item in a chest.")
  @Nullable String item;

  @Option(names = "--pot-item", paramLabel = "ITEM", description = "That of an item under a pot.")
  @Nullable String potItem;

  @Option(names = "--door", paramLabel = "TYPE", description = "A door type's.")
  @Nullable String door;

  @Option(names = "--tag", paramLabel = "TAG", description = "A room tag's.")
  @Nullable String tag;

  @Mixin Scope scope;

  /// Where it is. `index` is as the list command for such things gives it. Doors and tags have no
  /// `x` and `y`.
  public record Match(
      int room, @Nullable String name, int index, @Nullable Integer x, @Nullable Integer y) {}

  public record Found(int count, List<Match> matches) implements Report {
    @Override
    public String text() {
      return Wording.table(
          matches,
          "matches",
          "Index X Y Room",
          (table, row) ->
              table.row(row.index(), row.x(), row.y(), Names.describe(row.room(), 3, row.name())));
    }
  }

  @Override
  public Found run(Rom rom, Call call) {
    if (Stream.<@Nullable String>of(object, sprite, overlord, item, potItem, door, tag)
            .filter(Objects::nonNull)
            .count()
        != 1) {
      throw UserError.usage(
          "give one of --object, --sprite, --overlord, --item, --pot-item, --door and --tag");
    }
    Names names = call.names();
    IntFunction<Room> room = id -> rom.get(Room.key(id));
    IntFunction<List<Sprite>> sprites = id -> rom.get(SpriteList.ofRoom(id)).sprites();
    if (object != null) {
      return search(
          rom,
          call,
          names.id("room_object", object),
          id -> room.apply(id).objects(),
          RoomObject::id);
    } else if (sprite != null) {
      return search(
          rom,
          call,
          names.id("sprite", sprite),
          sprites,
          each -> each.overlord() ? NONE : each.id());
    } else if (overlord != null) {
      return search(
          rom,
          call,
          names.id("overlord", overlord),
          sprites,
          each -> each.overlord() ? each.id() : NONE);
    } else if (item != null) {
      return search(
          rom,
          call,
          names.id("item", item),
          id -> room.apply(id).chests(),
          chest -> requireNonNullElse(chest.item(), NONE));
    } else if (potItem != null) {
      return search(
          rom, call, names.id("pot_item", potItem), id -> room.apply(id).pots(), Pot::item);
    } else if (door != null) {
      return search(
          rom, call, names.id("door_type", door), id -> room.apply(id).doors(), Door::type);
    }
    return search(
        rom,
        call,
        names.id("room_tag", requireNonNull(tag)),
        id -> List.of(room.apply(id).header().tag1(), room.apply(id).header().tag2()),
        Integer::intValue);
  }

  private <T> Found search(
      Rom rom, Call call, int wanted, IntFunction<List<T>> thingsOf, ToIntFunction<T> id) {
    Numbers.within("the number to find", wanted, 0, 0xFFF);
    List<Match> matches =
        scope.collect(
            rom,
            call,
            room -> {
              List<T> things = thingsOf.apply(room);
              return IntStream.range(0, things.size())
                  .filter(i -> id.applyAsInt(things.get(i)) == wanted)
                  .mapToObj(i -> match(room, i, things.get(i), call.names()))
                  .toList();
            });
    return new Found(matches.size(), matches);
  }

  private static Match match(int room, int index, Object thing, Names names) {
    String name = Wording.name("room", room, names);
    return switch (thing) {
      case Placed placed -> new Match(room, name, index, placed.x(), placed.y());
      case Sprite found -> new Match(room, name, index, found.x(), found.y());
      default -> new Match(room, name, index, null, null);
    };
  }
}
