package z3ed.message.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Ruler;
import z3ed.message.Script;

@Verb("message get")
@Command(description = "Show a message with its bracket codes. JSON adds each line's pixels.")
public final class Get implements Query<Get.Shown> {
  @Mixin Which which;

  public record Line(String text, int pixels) {}

  /// As text it is only `text`, which is what `message set` takes.
  public record Shown(int id, @Nullable String name, String text, List<Line> lines)
      implements Report {}

  @Override
  public Shown run(Rom rom, Call call) {
    Key<Message> key = which.key(rom, call);
    Script text = rom.get(key).text();
    Ruler ruler = rom.get(Font.KEY).ruler();
    return new Shown(
        key.id(),
        Which.name(key, call),
        text.toString(),
        text.lines().stream().map(line -> new Line(line.toString(), ruler.width(line))).toList());
  }
}
