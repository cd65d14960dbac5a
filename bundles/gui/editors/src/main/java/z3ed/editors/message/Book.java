package z3ed.editors.message;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.rom.Rom;
import z3ed.editors.parts.Named;
import z3ed.editors.parts.Spare;
import z3ed.message.Message;
import z3ed.message.Script;
import z3ed.message.Typesetter;
import z3ed.workbench.api.Job;

/// All messages, by number.
///
/// @param rows each one's label and words
/// @param free the bytes that are left in the banks
record Book(List<Script> texts, List<Named> rows, int free) {
  static final Book EMPTY = new Book(List.of(), List.of(), 0);

  static Book read(Job job) {
    Rom rom = job.rom();
    Names names = job.caller().names();
    List<Script> texts = rom.keys(Message.class).stream().map(key -> rom.get(key).text()).toList();
    return new Book(
        texts,
        IntStream.range(0, texts.size())
            .mapToObj(id -> {
              String label =
                  names.of("message", id).map(name -> Text.oneLine(name) + ": ").orElse("");
              return new Named(id, Numbers.hex(id, 3), label + texts.get(id).words());
            })
            .toList(),
        Spare.bytes(job, Message.class));
  }

  Optional<Script> text(int id) {
    return id < texts.size() ? Optional.of(texts.get(id)) : Optional.empty();
  }

  /// As the editor shows it.
  static String spelled(Script text) {
    return Typesetter.split(text).stream().map(Script::toString).collect(Collectors.joining("\n"));
  }
}
