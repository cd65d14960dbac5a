package z3ed.palette.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

@Verb("palette recolor")
@Command(
    description =
        "Turn a palette, or a whole group, to shades of one colour. Each colour keeps its brightness.")
public final class Recolor implements Edit {
  @Mixin Choice choice;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "COLOR",
      description = "RRGGBB, #RRGGBB or a name such as red.")
  String to;

  @Option(
      names = {"--indexes", "--index"},
      paramLabel = "LIST",
      description = "Only these colours, such as 2,8-10.")
  @Nullable String indexes;

  @Override
  public void run(Transaction tx, Call call) {
    if (choice.group == null) {
      throw UserError.usage("name the palettes with --group, and --id for only one");
    }
    SnesColor tint = SnesColor.parse(to);
    BitSet chosen = chosen(PaletteGroup.parse(choice.group).colors());
    for (Key<Palette> key : choice.some(tx)) {
      Paint.apply(tx, call, key, (i, old) -> chosen.get(i) ? old.tinted(tint) : old);
    }
  }

  private BitSet chosen(int colors) {
    var chosen = new BitSet();
    for (String part : requireNonNullElse(indexes, "0-" + (colors - 1)).split(",", -1)) {
      String[] ends = part.split("-", 2);
      int first = Numbers.within("an index", Numbers.typed(ends[0].strip()), 0, colors - 1);
      chosen.set(
          first,
          Numbers.within(
                  "an index", Numbers.typed(ends[ends.length - 1].strip()), first, colors - 1)
              + 1);
    }
    return chosen;
  }
}
