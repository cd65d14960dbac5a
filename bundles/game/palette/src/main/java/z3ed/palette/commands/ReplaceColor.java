package z3ed.palette.commands;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.palette.Palette;
import z3ed.palette.SnesColor;

@Verb("palette replace-color")
@Command(description = "Replace one colour with another: in every palette, a group, or one.")
public final class ReplaceColor implements Edit {
  @Option(
      names = "--from",
      required = true,
      paramLabel = "COLOR",
      description = "The colour to find, to the console's five bits.")
  String from;

  @Option(names = "--to", required = true, paramLabel = "COLOR", description = "What it becomes.")
  String to;

  @Mixin Choice choice;

  @Override
  public void run(Transaction tx, Call call) {
    SnesColor old = SnesColor.parse(from);
    SnesColor replacement = SnesColor.parse(to);
    List<Key<Palette>> users =
        choice.some(tx).stream()
            .filter(key -> tx.get(key).colors().stream().anyMatch(old::looksLike))
            .toList();
    if (users.isEmpty()) {
      tx.note("No palette that was searched uses %s.".formatted(old));
    }
    users.forEach(key ->
        Paint.apply(tx, call, key, (_, color) -> color.looksLike(old) ? replacement : color));
  }
}
