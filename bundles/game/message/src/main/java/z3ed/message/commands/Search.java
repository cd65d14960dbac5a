package z3ed.message.commands;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.message.Codes;
import z3ed.message.Message;
import z3ed.message.Script;

@Verb("message search")
@Command(description = "Find the messages that say something, in any letter case and across lines.")
public final class Search implements Query<Search.Found> {
  private static final int CONTEXT = 24;
  private static final Script DOTS = Script.parse("...");

  @Option(
      names = "--query",
      required = true,
      paramLabel = "TEXT",
      description = "Words, or codes such as [L] or [CH2].")
  String query;

  /// `excerpt` is the first match, and a few words around it.
  public record Match(int id, @Nullable String name, String excerpt, String text) {}

  public record Found(List<Match> messages) implements Report {
    @Override
    public String text() {
      var table = new Table("Message", "Text");
      messages.forEach(hit -> table.row(Names.describe(hit.id(), 3, hit.name()), hit.excerpt()));
      return messages.isEmpty() ? "No message says that." : table.toString();
    }
  }

  @Override
  public Found run(Rom rom, Call call) {
    Script wanted;
    try {
      wanted = Script.parse(query.replaceAll("\\s+", " "));
    } catch (UserError e) {
      call.warn("--query, " + e.getMessage());
      return new Found(List.of());
    }
    if (wanted.isEmpty()) {
      throw UserError.usage("--query is empty");
    }
    // Commands that print nothing are looked through, unless the query has one.
    var commands = new BitSet();
    wanted.forEach((code, _) -> commands.set(code, !Codes.prints(code)));
    String needle = folded(reading(wanted, commands));
    var matches = new ArrayList<Match>();
    for (Key<Message> key : rom.keys(Message.class)) {
      Script text = rom.get(key).text();
      char[] reading = reading(text, commands);
      int at = folded(reading).indexOf(needle);
      if (at >= 0) {
        String excerpt = excerpt(reading, at - CONTEXT, at + needle.length() + CONTEXT);
        matches.add(new Match(key.id(), Which.name(key, call), excerpt, text.toString()));
      }
    }
    return new Found(matches);
  }

  /// What a player reads, and any of `commands`: each a code, with its argument in the high byte.
  private static char[] reading(Script text, BitSet commands) {
    var read = new StringBuilder();
    text.forEach((code, argument) -> {
      int size = read.length();
      int last = size == 0 ? -1 : read.charAt(size - 1);
      if (code == Codes.ELLIPSIS) {
        DOTS.forEach((dot, _) -> read.append((char) dot));
      } else if (commands.get(code) || (Codes.prints(code) && code != Codes.SPACE)) {
        read.append((char) ((argument << 8) | code));
      } else if (code == Codes.SPACE || Codes.startsLine(code)) {
        boolean withinWord =
            code != Codes.SPACE
                && last == Codes.HYPHEN
                && size > 1
                && read.charAt(size - 2) != Codes.SPACE;
        if (last != Codes.SPACE && !withinWord) {
          read.append((char) Codes.SPACE);
        }
      }
    });
    return read.toString().toCharArray();
  }

  private static String folded(char[] reading) {
    char[] folded = reading.clone();
    for (int i = 0; i < folded.length; i++) {
      if (folded[i] < Codes.ALPHABET) {
        folded[i] = (char) (folded[i] + Codes.ALPHABET);
      }
    }
    return new String(folded);
  }

  private static String excerpt(char[] reading, int from, int to) {
    var text = new StringBuilder(from > 0 ? "..." : "");
    for (int at = Math.max(0, from); at < Math.min(reading.length, to); at++) {
      text.append(Codes.spell(reading[at] & 0xFF, reading[at] >> 8));
    }
    return text.toString().strip() + (to < reading.length ? "..." : "");
  }
}
