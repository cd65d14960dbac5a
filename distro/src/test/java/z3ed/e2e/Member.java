package z3ed.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Words;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.RomFile;

/// One person of a team, with a ROM and a data folder of their own, who works at a shared [Desk].
record Member(Desk desk, Path place) {
  Member(Desk desk, Path place, Bytes rom) {
    this(desk, place);
    AtomicFile.create(rom(), rom);
  }

  static String setColor(int index, String color) {
    return "palette set-color --group ow_main --id 0 --index %d --color %s".formatted(index, color);
  }

  /// Adds to `target` the files of `source` that it lacks or has shorter, as a cloud folder does.
  static Path copy(Path source, Path target) {
    try (Stream<Path> files = Files.walk(source)) {
      for (Path file : files.toList()) {
        Path copy = target.resolve(source.relativize(file));
        if (Files.isDirectory(file)) {
          Files.createDirectories(copy);
        } else if (!Files.exists(copy) || Files.size(copy) < Files.size(file)) {
          Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
        }
      }
      return target;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path rom() {
    return place.resolve("work/hack.sfc");
  }

  String name() {
    return String.valueOf(place.getFileName());
  }

  String hash() {
    return RomFile.read(rom()).bytes().sha256();
  }

  /// Makes the desk theirs.
  Desk sitDown() {
    desk.folder = place.resolve("work");
    desk.rom = rom();
    desk.data = place.resolve("data");
    desk.env.put("YAZE_APP_DATA_DIR", desk.data.toString());
    desk.env.put("YAZE_USER_NAME", name());
    return desk;
  }

  Desk.Result ok(String line) {
    return sitDown().ok(line);
  }

  JsonNode json(String line) {
    return sitDown().json(line);
  }

  Desk.Result fails(String line, int exit, String... messages) {
    return sitDown().fails(line, exit, messages);
  }

  /// Returns the code.
  String host(Path shared) {
    return json("net host --at " + Words.quote(shared.toString())).get("code").asText();
  }

  void join(String code, Path shared) {
    ok("net join %s --at %s".formatted(code, Words.quote(shared.toString())));
  }

  List<String> colors() {
    return json("palette show --group ow_main --id 0").get("colors").findValuesAsText("snes");
  }
}
