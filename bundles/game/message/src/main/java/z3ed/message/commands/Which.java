package z3ed.message.commands;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.message.Message;

/// The option that picks a message.
final class Which {
  @Option(
      names = "--id",
      required = true,
      paramLabel = "N",
      description = "The message's number, or its label.")
  String id;

  Key<Message> key(Rom rom, Call call) {
    return key(id, rom, call);
  }

  static @Nullable String name(Key<Message> key, Call call) {
    return call.names().of("message", key.id()).orElse(null);
  }

  static Key<Message> key(String id, Rom rom, Call call) {
    int last = rom.keys(Message.class).size() - 1;
    return Message.key(Numbers.within("--id", call.names().id("message", id), 0, last));
  }
}
