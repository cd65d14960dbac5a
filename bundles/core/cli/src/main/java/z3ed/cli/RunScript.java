package z3ed.cli;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;

@Verb(RunScript.VERB)
@Command(
    description =
        "Run a file of queries and edits, one a line, as a single edit: all of it or none.",
    footer = {
      "",
      "Quotes group words, backslashes are literal, and a line that starts with # is a comment."
    })
public final class RunScript implements Edit {
  static final String VERB = "script run";
  private static final int MOST_LINES = 1_000_000;

  @Parameters(paramLabel = "FILE", description = "The script, or - for standard input.")
  InputFile file;

  @Override
  public void run(Transaction tx, Call call) {
    String text = file.text();
    if (text.lines().skip(MOST_LINES).findAny().isPresent()) {
      throw new UserError("%s is over the limit of 1,000,000 lines".formatted(file.name()));
    }
    // Reading a declaration takes far longer than parsing a line with it.
    var parsers = new HashMap<String, Parser>();
    int number = 0;
    for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
      String line = lines.next();
      number++;
      call.checkCancelled();
      try {
        List<String> words = line.strip().startsWith("#") ? List.of() : Words.split(line);
        if (!words.isEmpty()) {
          runLine(
              words.getFirst().equalsIgnoreCase("z3ed") ? words.subList(1, words.size()) : words,
              tx,
              (Caller) call,
              parsers);
        }
      } catch (UserError e) {
        throw e.in(
            "%s line %d".formatted(file.name().equals("-") ? "script" : file.name(), number));
      }
    }
  }

  private static void runLine(
      List<String> words, Transaction tx, Caller caller, Map<String, Parser> parsers) {
    Arguments.Split split = new Arguments(words).split(caller.shell().services().verbs());
    if (split.verb().equals(VERB)) {
      throw UserError.usage("a script cannot run another script");
    }
    Parser parser =
        parsers.computeIfAbsent(
            split.verb(), verb -> Parser.nested(verb, caller.shell(), caller.files()));
    parser.parse(split.rest());
    if (parser.command() instanceof Query<?> query) {
      Record answer = query.run(tx, caller);
      if (caller.hasFailed()) {
        var error = new UserError("the check failed, so nothing was written");
        caller.shell().data().render(answer, Format.TEXT).lines().limit(10).forEach(error::hint);
        throw error;
      }
      caller.answer(answer);
    } else {
      ((Edit) parser.command()).run(tx, caller);
    }
  }
}
