package z3ed.chat;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.Spending;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.workspace.Proposals;
import z3ed.chat.api.LiveChat;
import z3ed.chat.api.Remark;

@Verb("agent simple-chat")
@OwnProcess
@Command(
    description =
        "Talk with the agent in plain lines: one message, a file or pipe of them, or at a prompt. Its edits gather in one proposal.")
public final class SimpleChat implements Action<SimpleChat.Talk> {
  @Parameters(
      arity = "0..*",
      paramLabel = "MESSAGE",
      description = "The one message. Without it or --file, each line of input is one.")
  @Nullable List<String> words;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "A message a line. Blank lines, and those that start with #, are skipped.")
  @Nullable InputFile file;

  @Mixin ChatOptions options = new ChatOptions();

  /// A whole conversation. As text it is empty, since all was printed as it came.
  ///
  /// @param failed how many of the `exchanges` ended in an error
  /// @param proposalId the proposal that is pending at the end
  public record Talk(
      @Nullable String conversationId,
      List<Exchange> exchanges,
      int failed,
      Spending usage,
      @Nullable String proposalId)
      implements Report, Proposals.Source {
    @Override
    public String text() {
      return "";
    }
  }

  @Override
  public Talk run(Invocation caller) {
    if (words != null && (file != null || String.join("", words).isBlank())) {
      throw UserError.usage("give either a message or --file")
          .hint("for example: z3ed agent simple-chat \"Place a bush at 3,4\"");
    }
    List<String> listed = file == null ? List.of() : Messages.in(file.text(), file.name());
    boolean person = words == null && file == null && Tty.isAtInput();
    var session = new Session(caller, options);
    var printer = new Printer(caller.streams(), !caller.wantsText(), words == null && !person);
    var lines = new Lines(session, printer, person, new ArrayList<>());
    if (words != null) {
      lines.done().add(session.send(String.join(" ", words).strip(), printer));
    } else if (file != null) {
      var _ = lines.enter(listed);
    } else {
      lines.read(caller.streams().in());
    }
    if (lines.done().isEmpty() && !person) {
      throw UserError.usage((file == null ? "the input" : file.name()) + " holds no message");
    }
    session.end();

    LiveChat.Status status = session.status();
    int failed = (int) lines.done().stream().filter(exchange -> exchange.error() != null).count();
    boolean unanswered = status.asking() && !person;
    if (unanswered) {
      caller.warn(
          "the request is not done; to answer: z3ed agent simple-chat --resume %s ANSWER"
              .formatted(status.id()));
    }
    if (failed > 0 || unanswered || printer.isUnheard()) {
      caller.markFailed();
    }
    return new Talk(
        status.id().isEmpty() ? null : status.id(),
        List.copyOf(lines.done()),
        failed,
        status.spending(),
        status.proposal());
  }

  /// The lines of a file, a pipe or a `person`, and what came of those that are `done`.
  private record Lines(Session session, Printer printer, boolean person, List<Exchange> done) {
    void read(InputStream in) {
      if (person) {
        printer.aside(
            "Talking with %s about %s. /help lists the commands, and Ctrl-D leaves.\n"
                .formatted(
                    Text.oneLine(session.status().provider()),
                    Text.oneLine(session.status().rom())));
      }
      try {
        do {
          printer.aside(person ? "\nYou: " : "");
        } while (Messages.next(in).map(this::enter).orElse(false));
      } catch (UserError e) {
        if (done.isEmpty()) {
          throw e;
        }
        var failure = Exchange.Failure.of(e);
        printer.hear(new Remark(Remark.Kind.ERROR, failure.text()));
        done.add(new Exchange("", null, failure, List.of()));
      }
      printer.aside(person ? ("\n" + session.farewell()).stripTrailing() + "\n" : "");
    }

    /// Whether to go on.
    boolean enter(List<String> lines) {
      for (String line : lines) {
        if (Slash.quits(line) || printer.isUnheard() || Thread.currentThread().isInterrupted()) {
          return false;
        }
        Object before = person ? Signals.register("INT", session::cancel) : null;
        try {
          done.add(session.enter(line, person, printer));
        } finally {
          if (before != null) {
            Signals.unregister("INT", before);
          }
        }
      }
      return true;
    }
  }
}
