package z3ed.rom;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.rom.Finding;
import z3ed.api.store.Json;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// Checksums of a ROM and of each of its entries. It holds none of their content, so it can be
/// published.
record Golden(int size, String sha256, String crc32, SortedMap<String, String> entries) {
  private static final int VERSION = 1;

  static Golden of(RomBytes rom, Call call) {
    return new Golden(
        rom.size(),
        rom.sha256(),
        rom.crc32(),
        call.service(Workspace.class).fingerprints(rom, call));
  }

  /// yaze's golden files are copies of the ROM, so a ROM serves too.
  static Golden read(InputFile file, Call call) {
    Bytes content = file.read(Text.LIMIT);
    Optional<RomFile> rom = RomFile.recognise(content);
    if (rom.isPresent()) {
      return of(rom.get().bytes(), call);
    }
    JsonNode json =
        Json.requireVersion(
            Json.parse(Text.decode(content, file.name()), file.name()), VERSION, file.name());
    if (!json.path("sha256").isTextual()) {
      throw new UserError(file.name() + " is not a golden file: it has no sha256")
          .hint("`z3ed rom generate-golden` makes one");
    }
    var entries = new TreeMap<String, String>();
    json.path("entries").forEachEntry((path, checksum) -> entries.put(path, checksum.asText()));
    return new Golden(
        json.path("size").asInt(),
        json.path("sha256").asText(),
        json.path("crc32").asText(),
        entries);
  }

  Bytes json() {
    ObjectNode json =
        Json.object()
            .put("version", VERSION)
            .put("size", size)
            .put("sha256", sha256)
            .put("crc32", crc32);
    entries.forEach(json.putObject("entries")::put);
    return Json.bytes(json);
  }

  List<Finding> compare(Golden actual) {
    if (sha256.equalsIgnoreCase(actual.sha256)) {
      return List.of();
    }
    var findings = new ArrayList<Finding>();
    findings.add(
        Finding.fault(
            "golden", "the SHA-256 is %s, not the golden %s".formatted(actual.sha256, sha256)));
    entries.forEach((path, checksum) -> {
      if (!checksum.equals(actual.entries.get(path))) {
        findings.add(Finding.fault(path, "it differs from the golden file"));
      }
    });
    return findings;
  }
}
