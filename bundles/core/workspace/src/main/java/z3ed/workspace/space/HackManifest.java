package z3ed.workspace.space;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.Project;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

/// Reads which bytes a hack's assembly owns from its `hack_manifest.json`, as yaze defines it.
public final class HackManifest {
  private static final String NAME = "hack_manifest.json";

  /// Any other ownership, known or not, keeps us out.
  private static final Set<String> OPEN = Set.of("vanilla_safe", "shared", "ram", "mirror");

  /// A yaze project is lines of `key=value`, or JSON.
  private static final Pattern SETTING =
      Pattern.compile(
          "\\b(hack_manifest_file|code_folder)(?:[ \\t]*=|\"\\s*:\\s*\")([^\"\\r\\n]*)");

  private HackManifest() {}

  /// What every manifest that may belong to `rom` fences off. Heeding one too many only costs room.
  public static Ranges fenced(Path rom, Project project) {
    return Stream.of(AtomicFile.folderOf(rom), project.root())
        .distinct()
        .flatMap(folder -> placesFor(folder).stream())
        .distinct()
        .filter(Files::isRegularFile)
        .map(HackManifest::read)
        .reduce(Ranges.NONE, Ranges::plus);
  }

  /// In `folder`, and wherever a yaze project in it would look.
  private static List<Path> placesFor(Path folder) {
    var places = new ArrayList<>(List.of(folder.resolve(NAME)));
    try (DirectoryStream<Path> yazeProjects = Files.newDirectoryStream(folder, "?*.yaze")) {
      for (Path file : yazeProjects) {
        if (Files.isRegularFile(file)) {
          places.add(folder.resolveSibling(NAME));
          for (Matcher setting = SETTING.matcher(Text.read(file)); setting.find(); ) {
            Path named = file.resolveSibling(setting.group(2).strip().replace('\\', '/'));
            places.add(setting.group(1).equals("code_folder") ? named.resolve(NAME) : named);
          }
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("read", folder, e);
    }
    return places;
  }

  /// Gives `rom` a manifest that fences off just those bytes.
  public static void write(Path rom, Ranges fenced) {
    ObjectNode manifest = Json.object();
    ArrayNode regions = manifest.putArray("protected_regions");
    for (Range run : fenced.runs()) {
      regions
          .addObject()
          .put("start", SnesAddress.of(run.start()).value())
          .put("end", SnesAddress.of(run.end() - 1).value() + 1);
    }
    AtomicFile.write(rom.resolveSibling(NAME), Json.bytes(manifest));
  }

  private static Ranges read(Path file) {
    JsonNode manifest = Json.read(file);
    try {
      var banks = new ArrayList<Range>();
      for (JsonNode bank : list(manifest.path("owned_banks"), "banks")) {
        if (!OPEN.contains(bank.path("ownership").asText().toLowerCase(Locale.ROOT))) {
          banks.add(Range.sized((number(bank, "bank") & 0x7F) * RomBytes.BANK, RomBytes.BANK));
        }
      }
      return Ranges.of(banks)
          .minus(regions(manifest.path("editor_managed_regions")))
          .plus(regions(manifest.path("protected_regions")));
    } catch (UserError e) {
      throw e.in(file.toString(), UserError.Kind.FAILED);
    }
  }

  /// A section is a list, or holds one under `key`.
  private static JsonNode list(JsonNode section, String key) {
    JsonNode list = section.isArray() ? section : section.path(key);
    if (!list.isArray()
        && (section.isValueNode()
            ? !section.isNull()
            : section.valueStream().anyMatch(JsonNode::isContainerNode))) {
      throw new UserError(
          "a section has no list of '%s', so what it protects is not known".formatted(key));
    }
    return list;
  }

  private static Ranges regions(JsonNode section) {
    var ranges = new ArrayList<Range>();
    for (JsonNode region : list(section, "regions")) {
      int start = offset(number(region, "start"));
      int end = offset(number(region, "end") - 1) + 1;
      if (end <= start) {
        throw new UserError("the region %s is empty or ends before it starts".formatted(region));
      }
      ranges.add(new Range(start, end));
    }
    return Ranges.of(ranges);
  }

  /// An end of `$218000` follows `$217FFF`, which is not ROM: that stands for the bank before.
  private static int offset(int address) {
    int bank = ((address >> 16) & 0x7F) * RomBytes.BANK;
    return (address & 0xFFFF) == 0x7FFF ? bank - 1 : new SnesAddress(address).offset();
  }

  private static int number(JsonNode parent, String key) {
    JsonNode value = parent.path(key);
    return value.isInt()
        ? value.intValue()
        : Numbers.parse("$" + value.asText().replaceFirst("(?i)^(0x|\\$)", ""));
  }
}
