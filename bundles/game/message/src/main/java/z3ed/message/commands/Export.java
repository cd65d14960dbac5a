package z3ed.message.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.message.Message;

@Verb("message export")
@Command(description = "Write the messages to a file, to edit or keep.")
public final class Export implements Query<Written> {
  @Option(
      names = "--to",
      required = true,
      paramLabel = "FILE",
      description = "yaze's bundle if it ends in .json, and otherwise plain text.")
  OutputFile to;

  @Option(
      names = "--id",
      split = ",",
      paramLabel = "N",
      description = "Only these messages, by number, label or range, such as 0x20-0x51.")
  List<String> ids = new ArrayList<>();

  @Override
  public Written run(Rom rom, Call call) {
    var messages = new TreeMap<Key<Message>, Message>();
    (ids.isEmpty()
            ? rom.keys(Message.class).stream()
            : ids.stream().flatMap(id -> keys(id, rom, call)))
        .forEach(key -> messages.put(key, rom.get(key)));
    String name = to.name().toLowerCase(Locale.ROOT);
    if (name.endsWith(".yaml") || name.endsWith(".yml")) {
      call.warn("the file is plain text; `z3ed entry export` writes YAML");
    }
    return Written.file(
        to,
        YazeBundle.isName(name)
            ? YazeBundle.write(messages)
            : MessageFile.write(messages, call.names()));
  }

  private static Stream<Key<Message>> keys(String id, Rom rom, Call call) {
    String[] ends = id.split("-", -1);
    if (ends.length != 2 || !Stream.of(ends).allMatch(Numbers::isNumber)) {
      return Stream.of(Which.key(id, rom, call));
    }
    int first = Which.key(ends[0], rom, call).id();
    int last = Which.key(ends[1], rom, call).id();
    return IntStream.rangeClosed(Math.min(first, last), Math.max(first, last))
        .mapToObj(Message::key);
  }
}
