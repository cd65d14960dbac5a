package z3ed.message.commands;

import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.rom.Transaction;

/// The options that give a message its text.
final class NewText {
  @Option(
      names = "--text",
      required = true,
      paramLabel = "TEXT",
      description =
          "With yaze's codes: [2] and [3] start those lines, [K] waits for a button, [V] scrolls, [L] is the hero's name.")
  String text;

  @Option(names = "--wrap", description = Revision.WRAP)
  boolean wrap;

  void putIn(Transaction tx, int id, Call call) {
    var revision = new Revision(tx, call, wrap);
    List<String> lines = List.of(text.split("\\R", -1));
    revision.add(
        new Typed(
            id,
            IntStream.range(0, lines.size())
                .mapToObj(i -> new Typed.Line(lines.size() == 1 ? 0 : i + 1, lines.get(i)))
                .toList()));
    revision.commit("--text");
  }
}
