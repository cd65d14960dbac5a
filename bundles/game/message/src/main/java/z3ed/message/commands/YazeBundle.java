package z3ed.message.commands;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.api.store.Json;
import z3ed.message.Message;

/// yaze's JSON file of messages, version 1.
final class YazeBundle {
  private static final String FORMAT = "yaze-message-bundle";
  private static final int VERSION = 1;

  /// Where an entry's text may be. As in yaze, the first that is not empty counts.
  private static final List<String> FIELDS =
      List.of("text", "raw", "raw_string", "parsed", "parsed_string");

  private YazeBundle() {}

  static Bytes write(SortedMap<Key<Message>, Message> messages) {
    ObjectNode bundle = Json.object().put("format", FORMAT).put("version", VERSION);
    bundle.putObject("counts").put("vanilla", messages.size()).put("expanded", 0);
    var entries = bundle.putArray("messages");
    messages.forEach((key, message) ->
        entries
            .addObject()
            .put("id", key.id())
            .put("bank", "vanilla")
            .put("text", message.text().toString()));
    return Json.bytes(bundle);
  }

  static boolean isName(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(".json");
  }

  static boolean isOne(String file, String name) {
    return isName(name)
        || file.stripLeading().startsWith("{")
        || file.stripLeading().startsWith("[");
  }

  static void read(String file, String name, boolean skipExpanded, Revision revision, Call call) {
    // yaze also takes the bare list.
    ObjectNode bundle =
        Json.parse(
            file.stripLeading().startsWith("[") ? "{\"messages\":" + file + "}" : file, name);
    if (!bundle.path("messages").isArray()
        || !bundle.path("format").asText(FORMAT).equals(FORMAT)) {
      throw new UserError(name + " is not one of yaze's message bundles")
          .hint("a file from `entry export` goes to `entry import`");
    } else if (bundle.has("version") && bundle.get("version").asInt() != VERSION) {
      throw new UserError(
          "%s has version %s, and z3ed reads only %d"
              .formatted(name, bundle.get("version"), VERSION));
    }
    int expanded = 0;
    int position = 0;
    for (JsonNode entry : bundle.get("messages")) {
      position++;
      String bank = entry.path("bank").asText("vanilla").toLowerCase(Locale.ROOT);
      JsonNode id = entry.path("id");
      if (!id.isInt() || id.intValue() < 0) {
        revision.fault(null, "entry %d has no \"id\" that is a whole number".formatted(position));
      } else if (bank.equals("expanded")) {
        expanded++;
      } else if (bank.equals("vanilla")) {
        readEntry(id.intValue(), entry, revision, call);
      } else {
        revision.fault(id.intValue(), "its \"bank\" is neither vanilla nor expanded");
      }
    }
    String those = Numbers.count(expanded, "message") + " of yaze's expanded bank";
    if (expanded > 0 && skipExpanded) {
      call.warn("left out " + those);
    } else if (expanded > 0) {
      revision.fault(
          null,
          "the file has %s, which only a hack's own code can read; --skip-expanded imports the rest"
              .formatted(those));
    }
  }

  private static void readEntry(int id, JsonNode entry, Revision revision, Call call) {
    List<String> given = FIELDS.stream().filter(field -> entry.path(field).isTextual()).toList();
    if (given.isEmpty()) {
      revision.fault(id, "it has no \"text\"");
      return;
    }
    String used =
        given.stream()
            .filter(field -> !entry.get(field).asText().isEmpty())
            .findFirst()
            .orElse(given.getFirst());
    String text = entry.get(used).asText();
    if (text.contains("\n") || text.contains("\r")) {
      call.warn(
          "message %s: a bundle's line breaks are dropped; write [2], [3] or [V]"
              .formatted(Numbers.hex(id, 3)));
    }
    revision.add(new Typed(id, List.of(new Typed.Line(0, oneLine(text)))));
    // An export says the same three times, and it is easy to edit one that does not count.
    for (String field : given) {
      String other = oneLine(entry.get(field).asText());
      boolean differs = !other.isEmpty() && !other.equals(oneLine(text));
      if (differs && !revision.says(id, other) && revision.says(id, oneLine(text))) {
        call.warn(
            "message %s: its \"%s\" differs from the ROM, but \"%s\" is what counts"
                .formatted(Numbers.hex(id, 3), field, used));
      }
    }
  }

  private static String oneLine(String text) {
    return text.replace("\r", "").replace("\n", "");
  }
}
