package z3ed.harness.rom;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Base64;
import java.util.List;
import java.util.function.Function;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.rom.Grid;
import z3ed.dungeon.Room;
import z3ed.dungeon.picture.RoomPainter;
import z3ed.dungeon.shape.Layers;
import z3ed.overworld.TileMap;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Workbench;

/// Reads the ROM as the workbench shows it, unsaved edits included.
record Reads(Workbench workbench) {
  /// Where yaze takes a sprite's bytes from: one from each of these, and four from the next.
  private static final List<Integer> SPRITE_TABLES = List.of(0x6B173, 0x6B266, 0x6B35B);

  private static final int SPRITE_QUADS = 0x6B450;

  record Nothing() {}

  record Span(long offset, long length) {}

  record WhichMap(long mapId) {}

  record WhichRoom(long roomId) {}

  record WhichSprite(long spriteId) {}

  /// @param isExpanded as yaze means it: larger than 2 MiB
  record RomInfo(
      String title,
      int size,
      String checksum,
      @JsonProperty("is_expanded") boolean isExpanded,
      String version) {}

  record Data(String data) {}

  record MapData(int mapId, List<Integer> tile16Data) {}

  record RoomData(int roomId, List<Integer> tile16Data, String rawData) {}

  record SpriteData(int spriteId, String spriteData) {}

  private <T> T read(Function<Job, T> work) {
    return workbench.read(work).await();
  }

  private static String base64(Bytes bytes) {
    return Base64.getEncoder().encodeToString(bytes.toArray());
  }

  RomInfo info() {
    JsonNode info = read(job -> job.run("rom", "info"));
    int size = info.get("size").asInt();
    String layout = info.get("layout").asText();
    return new RomInfo(
        info.get("title").asText(),
        size,
        Numbers.hex(info.get("checksum").asInt(), 4),
        size > 2 * RomBytes.MIB,
        layout.startsWith("Japanese") ? "JP" : layout);
  }

  Data bytes(Span span) {
    RomBytes rom = read(job -> job.rom().bytes());
    return new Data(base64(rom.slice(Bounds.span(span.offset(), span.length(), rom))));
  }

  MapData map(WhichMap which) {
    int id = Bounds.index("map_id", which.mapId(), TileMap.COUNT);
    return new MapData(
        id, read(job -> job.rom().get(TileMap.key(id)).tiles().cells().boxed().toList()));
  }

  /// The tiles are the words of the upper layer, as the game would build it.
  RoomData room(WhichRoom which) {
    int id = Bounds.index("room_id", which.roomId(), Room.COUNT);
    return read(job -> {
      Layers layers = new RoomPainter(job.rom(), job.caller()::warn).layers(id);
      return new RoomData(
          id,
          Grid.of(Room.SIDE, Room.SIDE, (x, y) -> layers.word(false, x, y))
              .cells()
              .boxed()
              .toList(),
          base64(Bytes.utf8(RoomJson.of(job.rom(), id).toString())));
    });
  }

  SpriteData sprite(WhichSprite which) {
    int id = Bounds.index("sprite_id", which.spriteId(), 256);
    RomBytes rom = read(job -> job.rom().bytes());
    Bytes last = rom.slice(Bounds.span(SPRITE_QUADS + 4L * id, 4, rom));
    Bytes first = Bytes.generate(SPRITE_TABLES.size(), n -> rom.u8(SPRITE_TABLES.get(n) + id));
    return new SpriteData(id, base64(first.concat(last)));
  }
}
