package z3ed.workspace.export;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeType;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.store.Turn;

/// The moments at which a ROM and a folder were in step. They are kept on this machine and not in
/// the folder, where they would make every merge of two branches a conflict.
final class Syncs {
  private static final int VERSION = 1;
  private static final int KEPT_PER_PAIR = 8;

  /// A folder that is gone may have been moved, so it is forgotten only after this many syncs.
  private static final int KEPT_IF_GONE = 32;

  private static final String IMAGE = ".image";

  /// One export or import.
  ///
  /// @param file the SHA-256 of the ROM's file afterwards
  /// @param state that of an image which has the text's content
  /// @param base that of the base, or nothing
  /// @param text the [Folder#digest]
  /// @param earlier for an export, the files that the ROM had been before
  record Sync(
      Path folder,
      Path rom,
      boolean export,
      String file,
      String state,
      String base,
      String text,
      List<String> earlier) {}

  private final Path store;
  private final Path index;

  Syncs(Path dataDir) {
    store = dataDir.resolve("z3ed").resolve("exports");
    index = store.resolve("syncs.json");
  }

  /// Runs `work` while no other command uses `folder`.
  <T> T inTurn(Path folder, Supplier<T> work) {
    Folders.make(store);
    return Turn.at(store.resolve(Bytes.utf8(AtomicFile.resolve(folder).toString()).sha256()), work);
  }

  /// The latest first.
  List<Sync> all() {
    if (!Files.exists(index)) {
      return List.of();
    }
    var all = new ArrayList<Sync>();
    for (JsonNode json :
        Json.require(Json.read(index, VERSION), "syncs", JsonNodeType.ARRAY, index)) {
      var earlier = new ArrayList<String>();
      json.path("earlier").forEach(sha -> earlier.add(sha.asText()));
      all.add(
          new Sync(
              Path.of(json.path("folder").asText()),
              Path.of(json.path("rom").asText()),
              json.path("export").asBoolean(),
              json.path("file").asText(),
              json.path("state").asText(),
              json.path("base").asText(),
              json.path("text").asText(),
              earlier));
    }
    return all;
  }

  /// A state or a base, if it is here and sound.
  Optional<RomBytes> image(String sha256) {
    return Optional.of(store.resolve(sha256 + IMAGE))
        .filter(Files::exists)
        .map(file -> RomBytes.of(Bytes.read(file, RomBytes.LIMIT)))
        .filter(image -> image.sha256().equals(sha256));
  }

  /// @param images those that `sync` names
  void add(Sync sync, List<RomBytes> images) {
    var _ =
        Turn.at(
            index,
            () -> {
              for (RomBytes image : images) {
                Path file = store.resolve(image.sha256() + IMAGE);
                if (!Files.exists(file) || !image.isContentOf(file)) {
                  AtomicFile.write(file, image);
                }
              }
              var kept = new ArrayList<Sync>();
              var counts = new HashMap<List<Path>, Integer>();
              for (Sync each : Stream.concat(Stream.of(sync), all().stream()).distinct().toList()) {
                if (counts.merge(List.of(each.folder(), each.rom()), 1, Integer::sum)
                        <= KEPT_PER_PAIR
                    && (kept.size() < KEPT_IF_GONE || Files.exists(each.folder()))) {
                  kept.add(each);
                }
              }
              write(kept);
              return kept;
            });
  }

  private void write(List<Sync> syncs) {
    ObjectNode json = Json.object().put("version", VERSION);
    ArrayNode list = json.putArray("syncs");
    var needed = new HashSet<String>();
    for (Sync sync : syncs) {
      ArrayNode earlier =
          list.addObject()
              .put("folder", sync.folder().toString())
              .put("rom", sync.rom().toString())
              .put("export", sync.export())
              .put("file", sync.file())
              .put("state", sync.state())
              .put("base", sync.base())
              .put("text", sync.text())
              .putArray("earlier");
      sync.earlier().forEach(earlier::add);
      needed.addAll(List.of(sync.state() + IMAGE, sync.base() + IMAGE));
    }
    AtomicFile.write(index, Json.bytes(json));
    try (DirectoryStream<Path> images = Files.newDirectoryStream(store, "*" + IMAGE)) {
      for (Path image : images) {
        if (!needed.contains(String.valueOf(image.getFileName()))) {
          Files.delete(image);
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("tidy", store, e);
    }
  }
}
