package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.dungeon.Layouts;
import z3ed.dungeon.Room;
import z3ed.dungeon.RoomHeader;

@Verb("dungeon set-room")
@Command(description = "Change a room's header, floors, layout, message or pits.")
public final class SetRoom implements Edit {
  private static final int LAST_BLOCKSET = 81;

  /// The game adds 0x40 to find one of its 144.
  private static final int LAST_SPRITESET = 79;

  private static final int LAST_PALETTE = 0x28;

  @Mixin InRoom in;

  @Option(names = "--palette", paramLabel = "N", description = "Its palette set, 0 to 40.")
  @Nullable Integer palette;

  @Option(names = "--blockset", paramLabel = "N", description = "Its graphics set.")
  @Nullable Integer blockset;

  @Option(names = "--spriteset", paramLabel = "N", description = "Its sprites' graphics set.")
  @Nullable Integer spriteset;

  @Option(names = "--effect", paramLabel = "EFFECT", description = "A number or name.")
  @Nullable String effect;

  @Option(names = "--tag1", paramLabel = "TAG", description = "Its first event: a number or name.")
  @Nullable String tag1;

  @Option(names = "--tag2", paramLabel = "TAG", description = "Its second.")
  @Nullable String tag2;

  @Option(
      names = "--layer-mode",
      paramLabel = "MODE",
      description = "How the lower layer shows: a number or name.")
  @Nullable String layerMode;

  @Option(
      names = "--collision",
      paramLabel = "MODE",
      description = "Which layers are solid: a number or name.")
  @Nullable String collision;

  @Option(
      names = "--dark",
      arity = "0..1",
      paramLabel = "true|false",
      description = "Whether it takes a lamp.")
  @Nullable Boolean dark;

  @Option(
      names = "--hole",
      paramLabel = "ROOM[:PLANE]",
      description = "Where holes and warp tiles lead, and the layer to arrive on, 0 to 3.")
  @Nullable String hole;

  @Option(
      names = "--stairs1",
      paramLabel = "ROOM[:PLANE]",
      description = "Where its first stairs lead.")
  @Nullable String stairs1;

  @Option(names = "--stairs2", paramLabel = "ROOM[:PLANE]", description = "Its second.")
  @Nullable String stairs2;

  @Option(
      names = "--stairs3",
      paramLabel = "ROOM[:PLANE]",
      description = "Its third, and a teleport door in the west.")
  @Nullable String stairs3;

  @Option(
      names = "--stairs4",
      paramLabel = "ROOM[:PLANE]",
      description = "Its fourth, and a teleport door in the east.")
  @Nullable String stairs4;

  @Option(
      names = "--floor1",
      paramLabel = "N",
      description = "The upper layer's floor pattern, 0 to 15.")
  @Nullable Integer floor1;

  @Option(names = "--floor2", paramLabel = "N", description = "The lower layer's.")
  @Nullable Integer floor2;

  @Option(
      names = "--layout",
      paramLabel = "N",
      description = "The walls that it starts from, 0 to 7.")
  @Nullable Integer layout;

  @Option(
      names = "--message",
      paramLabel = "MESSAGE",
      description = "What its telepathic tile says: a number or label.")
  @Nullable String message;

  @Option(
      names = "--pits-hurt",
      arity = "0..1",
      paramLabel = "true|false",
      description = "Whether a fall costs health, and does not lead to --hole.")
  @Nullable Boolean pitsHurt;

  @Override
  public void run(Transaction tx, Call call) {
    if (Stream.<@Nullable Object>of(
            palette, blockset, spriteset, effect, tag1, tag2, layerMode, collision, dark, hole,
            stairs1, stairs2, stairs3, stairs4, floor1, floor2, layout, message, pitsHurt)
        .allMatch(Objects::isNull)) {
      throw UserError.usage("say what to change, such as --palette")
          .hint("`z3ed dungeon set-room --help` lists the fields");
    }
    int id = in.id(tx, call);
    InRoom.edit(
        tx,
        id,
        call,
        room -> {
          room.header = header(room.header, id, call.names());
          room.floor1 = requireNonNullElse(floor1, room.floor1);
          room.floor2 = requireNonNullElse(floor2, room.floor2);
          room.layout =
              layout == null
                  ? room.layout
                  : Numbers.within("the layout", layout, 0, Layouts.COUNT - 1);
          room.message = id("message", message, room.message, call.names());
          room.pitsHurt = requireNonNullElse(pitsHurt, room.pitsHurt);
        });
    warnPast(LAST_PALETTE, palette, "palette sets", call);
    warnPast(LAST_BLOCKSET, blockset, "blocksets", call);
    warnPast(LAST_SPRITESET, spriteset, "spritesets for rooms", call);
  }

  private static void warnPast(int last, @Nullable Integer given, String things, Call call) {
    if (given != null && given > last) {
      call.warn("the game's own %s end at %d".formatted(things, last));
    }
  }

  private RoomHeader header(RoomHeader old, int room, Names names) {
    List<@Nullable String> stairs = Arrays.asList(stairs1, stairs2, stairs3, stairs4);
    return new RoomHeader(
        id("room_layer_mode", layerMode, old.layerMode(), names),
        id("room_collision", collision, old.collision(), names),
        requireNonNullElse(dark, old.dark()),
        requireNonNullElse(palette, old.palette()),
        requireNonNullElse(blockset, old.blockset()),
        requireNonNullElse(spriteset, old.spriteset()),
        id("room_effect", effect, old.effect(), names),
        id("room_tag", tag1, old.tag1(), names),
        id("room_tag", tag2, old.tag2(), names),
        destination(hole, old.hole(), room, names),
        Wording.rows(old.stairs(), (n, way) -> destination(stairs.get(n), way, room, names)),
        old.spareBits());
  }

  private static int id(String type, @Nullable String text, int old, Names names) {
    return text == null ? old : names.id(type, text);
  }

  private static RoomHeader.Destination destination(
      @Nullable String text, RoomHeader.Destination old, int from, Names names) {
    if (text == null) {
      return old;
    }
    // Rooms' names have colons too.
    int colon = text.lastIndexOf(':');
    boolean hasPlane = colon >= 0 && Numbers.isNumber(text.substring(colon + 1));
    int to = Room.id(hasPlane ? text.substring(0, colon) : text, names);
    var destination =
        new RoomHeader.Destination(
            to & 0xFF, hasPlane ? Numbers.parse(text.substring(colon + 1)) : old.plane());
    if (destination.from(from) != to) {
      throw UserError.usage(
              "room %s cannot lead to room %s".formatted(Numbers.hex(from, 3), Numbers.hex(to, 3)))
          .hint("holes and stairs stay among the rooms below 0x100, or among those from 0x100 up");
    }
    return destination;
  }
}
