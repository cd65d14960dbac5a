package z3ed.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.ai.Message;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.command.Invocation;
import z3ed.api.store.Json;

/// Makes a memory of a conversation, with no model's help.
///
/// A ROM may hold orders, and a model may repeat them in its answer or its arguments. So the
/// summary, which later prompts quote, has only the user's words, commands and numbers.
final class Recap {
  private static final String CONVERSATION = "conversation";
  private static final int MOST_COMMANDS = 6;

  private final List<String> requests = new ArrayList<>();
  private final List<ToolCall> succeeded = new ArrayList<>();
  private final String asked;
  private String answer = "";

  Recap(List<Message> messages) {
    for (Message message : messages) {
      switch (message) {
        case Message.User user -> requests.add(user.text());
        case Message.Assistant turn -> answer = turn.text();
        case Message.Results turn ->
            turn.results().stream()
                .filter(result -> !result.failed())
                .map(ToolResult::call)
                .forEach(succeeded::add);
      }
    }
    asked = String.join(" | ", requests);
  }

  /// A conversation that was resumed, or held again, replaces its earlier memory.
  void store(Invocation caller) {
    Subject rom = Subject.current(caller);
    var stages = new ArrayList<>(List.of(rom.path()));
    requests.forEach(request -> stages.add(Bytes.utf8(stages.getLast() + request).crc32()));
    ObjectNode memory =
        Memory.draft(
                Prose.clip(requests.getFirst(), 80), summary(caller.sandbox(true).verbs()), rom)
            .put(CONVERSATION, stages.getLast());
    if (!answer.isBlank()) {
      memory.withArrayProperty("key_facts").add("The model answered: " + Prose.clip(answer, 300));
    }
    Memory.add(
        caller,
        memory,
        old -> old.has(CONVERSATION) && stages.contains(old.path(CONVERSATION).asText()));
  }

  String summary(List<String> verbs) {
    List<String> commands =
        succeeded.stream().flatMap(call -> command(call, verbs).stream()).distinct().toList();
    // A model looks first, and edits last.
    List<String> last =
        commands.subList(Math.max(0, commands.size() - MOST_COMMANDS), commands.size());
    return "Asked: "
        + Prose.clip(asked, 400)
        + (last.isEmpty() ? "" : " Ran in a sandbox: " + String.join("; ", last));
  }

  private Optional<String> command(ToolCall call, List<String> verbs) {
    JsonNode arguments =
        call.arguments().isBlank() ? Json.object() : Json.parse(call.arguments(), "the call");
    var words = new ArrayList<String>();
    if (call.name().equals("run_command")) {
      words.addAll(
          Words.split(arguments.path("command").asText().strip().replaceFirst("^z3ed\\s+", "")));
    } else {
      words.add(call.name());
      arguments.forEachEntry(
          (name, value) -> words.addAll(List.of("--" + name.replace('_', '-'), value.asText())));
    }
    String line = plain(String.join(" ", words));
    return verbs.stream()
        .filter(verb -> line.startsWith(plain(verb)))
        .findFirst()
        .map(verb -> Prose.clip(verb + options(words), 140));
  }

  private static String plain(String words) {
    return words.replaceAll("[_-]", " ") + " ";
  }

  private String options(List<String> words) {
    var options = new StringBuilder();
    for (int i = 0; i + 1 < words.size(); i++) {
      String value = words.get(i + 1);
      boolean trusted = Numbers.isNumber(value) || Prose.lower(asked).contains(Prose.lower(value));
      if (words.get(i).matches("--[a-z0-9-]{1,16}")
          && trusted
          && !value.isBlank()
          && value.length() <= 40) {
        options
            .append(' ')
            .append(words.get(i))
            .append(' ')
            .append(Words.quote(Text.oneLine(value)));
      }
    }
    return options.toString();
  }
}
