package z3ed.workbench;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.store.Turn;
import z3ed.workbench.window.Banner;

/// `<data>/z3ed/recent.json`: the ROMs that were opened last, newest first.
final class Recents {
  private static final int VERSION = 1;
  private static final int MOST = 8;

  private Recents() {}

  private static Path file(Invocation caller) {
    return AtomicFile.resolve(caller.dataDir().resolve("z3ed/recent.json"));
  }

  /// Those that are still there.
  static List<Path> of(Invocation caller) {
    return names(file(caller)).map(File::new).filter(File::isFile).map(File::toPath).toList();
  }

  private static Stream<String> names(Path file) {
    return Files.exists(file)
        ? Json.require(Json.read(file, VERSION), "roms", JsonNodeType.ARRAY, file)
            .valueStream()
            .map(JsonNode::asText)
        : Stream.empty();
  }

  /// False, with a warning, if the list cannot be kept.
  static boolean add(Invocation caller, Path rom) {
    try {
      Path file = file(caller);
      Folders.make(AtomicFile.folderOf(file));
      return Turn.at(
          file,
          () -> {
            ObjectNode json = Json.object().put("version", VERSION);
            ArrayNode roms = json.putArray("roms");
            Stream.concat(Stream.of(rom.toString()), names(file))
                .distinct()
                .limit(MOST)
                .forEach(roms::add);
            AtomicFile.write(file, Json.bytes(json));
            return true;
          });
    } catch (UserError e) {
      caller.warn(
          Banner.textOf(e.in("the list of recent ROMs was not updated")).replace("\n", "; "));
      return false;
    }
  }
}
