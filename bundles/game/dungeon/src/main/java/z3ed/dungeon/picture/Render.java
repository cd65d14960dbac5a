package z3ed.dungeon.picture;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.dungeon.Dungeons;
import z3ed.dungeon.Room;

@Verb("dungeon render")
@Command(description = "Draw a room, the floors of a dungeon, or all rooms, as in a new game.")
public final class Render implements Query<Render.Rendered> {
  private static final int MOST_SCALE = 8;

  /// How many pictures wait in memory to be encoded together.
  private static final int BATCH = 8;

  /// So that the same rooms give the same bytes.
  private static final LocalDateTime UNDATED = LocalDateTime.of(2000, 1, 1, 0, 0);

  @Option(names = "--room", paramLabel = "ROOM", description = "One room, 512 x 512.")
  @Nullable String room;

  @Option(
      names = "--dungeon",
      paramLabel = "DUNGEON",
      description = "A dungeon's rooms, laid out like its pause map.")
  @Nullable String dungeon;

  @Option(
      names = "--floor",
      paramLabel = "FLOOR",
      description = "Only this floor of it, such as 1F or B2.")
  @Nullable String floor;

  @Option(names = "--all", description = "All 296 rooms. The output must be a .zip.")
  boolean all;

  @Option(
      names = "--overlay",
      description =
          "Mark sprites, doors, chests and pots' items, on a grid of 8-pixel tiles. Sprites count in 16-pixel tiles.")
  boolean overlay;

  @Option(names = "--scale", paramLabel = "N", description = "Enlarge each pixel, up to 8 times.")
  int scale = 1;

  @Option(
      names = "--main-graphics",
      paramLabel = "N",
      description =
          "The main graphics set. Default: that of the room's entrance, or its dungeon's.")
  @Nullable Integer mainGraphics;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "The PNG to write, or a .zip for one PNG of each room.")
  OutputFile output;

  /// The file, and what is in it.
  ///
  /// @param rooms those that were drawn
  /// @param unknownShapes the objects that are only outlined, as a hack's own code draws them
  public record Rendered(String file, int bytes, List<Integer> rooms, List<Outlined> unknownShapes)
      implements Report {
    @Override
    public String text() {
      var text = new StringBuilder("Wrote " + Text.oneLine(file));
      text.append(rooms.size() == 1 ? "." : ", with %d rooms.".formatted(rooms.size()));
      if (!unknownShapes.isEmpty()) {
        text.append("\nOnly outlined, as the ROM has code of its own for them:");
      }
      for (Outlined object : unknownShapes) {
        text.append(
            "\n  room %s: object %s at (%d, %d)"
                .formatted(
                    Numbers.hex(object.room(), 3),
                    Numbers.hex(object.id(), 3),
                    object.x(),
                    object.y()));
      }
      return text.toString();
    }
  }

  public record Outlined(int room, int id, int x, int y) {}

  @Override
  public Rendered run(Rom rom, Call call) {
    boolean zip = output.name().toLowerCase(Locale.ROOT).endsWith(".zip");
    checkOptions(zip);
    var studio = new Studio(rom, call, scale, overlay, mainGraphics);
    Bytes content;
    if (room != null) {
      int id = Room.id(room, call.names());
      if (dungeon != null && !Dungeons.of(rom).holds(Dungeons.index(dungeon, call.names()), id)) {
        call.warn("room %s is not in dungeon %s".formatted(Numbers.hex(id, 3), dungeon));
      }
      Picture picture = studio.page(id);
      content = zip ? zip(List.of(id), _ -> Optional.of(picture)) : picture.png();
    } else if (dungeon != null) {
      FloorPlan plan =
          FloorPlan.of(rom, Dungeons.index(dungeon, call.names()), floor, call.names());
      content = zip ? zip(plan.rooms(), studio::pageIfReadable) : studio.plan(plan).png();
    } else {
      content = zip(IntStream.range(0, Room.COUNT).boxed().toList(), studio::pageIfReadable);
    }
    (zip ? output : output.png()).write(content);
    return new Rendered(output.name(), content.size(), studio.drawn(), studio.outlined());
  }

  private void checkOptions(boolean zip) {
    if (all == (room != null || dungeon != null)) {
      throw UserError.usage("give one of --room, --dungeon and --all");
    }
    if (floor != null && (dungeon == null || room != null)) {
      throw UserError.usage("--floor goes with --dungeon, and no --room");
    }
    if (all && !zip) {
      throw UserError.usage("all the rooms do not fit in one picture")
          .hint("name a zip file: --output rooms.zip");
    }
    Numbers.within("--scale", scale, 1, MOST_SCALE);
    if (mainGraphics != null) {
      Numbers.within("--main-graphics", mainGraphics, 0, 0xFF);
    }
  }

  /// A ROM is read from one thread, but pictures can be encoded on all.
  private static Bytes zip(List<Integer> rooms, IntFunction<Optional<Picture>> draw) {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.setLevel(Deflater.NO_COMPRESSION);
      for (List<Integer> batch : rooms.stream().gather(Gatherers.windowFixed(BATCH)).toList()) {
        List<Optional<Picture>> pictures = batch.stream().map(draw::apply).toList();
        List<Optional<Bytes>> files =
            pictures.parallelStream().map(picture -> picture.map(Picture::png)).toList();
        for (int i = 0; i < batch.size(); i++) {
          if (files.get(i).isPresent()) {
            var entry = new ZipEntry("room-%s.png".formatted(Numbers.hex(batch.get(i), 3)));
            entry.setTimeLocal(UNDATED);
            zip.putNextEntry(entry);
            zip.write(files.get(i).get().toArray());
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return Bytes.copyOf(bytes.toByteArray());
  }
}
