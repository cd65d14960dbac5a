package z3ed.chat;

import java.util.ArrayList;
import java.util.List;
import z3ed.agent.api.Chat;
import z3ed.agent.api.Effort;
import z3ed.api.Text;
import z3ed.api.ai.ToolCall;
import z3ed.api.ai.ToolResult;
import z3ed.api.command.Report;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Proposals;
import z3ed.chat.api.Audience;
import z3ed.chat.api.Remark;
import z3ed.chat.api.Remark.Kind;

/// Turns the work on one message into remarks.
final class Minutes implements Chat.Listener {
  private final Audience audience;
  private final StringBuilder words = new StringBuilder();
  private final List<Remark> remarks = new ArrayList<>();
  private boolean usedTools;

  Minutes(Audience audience) {
    this.audience = audience;
  }

  @Override
  public void text(String piece) {
    words.append(piece);
    audience.piece(piece);
  }

  @Override
  public void calling(ToolCall call) {
    usedTools = true;
    if (!isQuestion(call)) {
      add(Kind.CALL, call.name() + " " + call.arguments());
    }
  }

  @Override
  public void called(ToolResult result) {
    if (result.failed() || !isQuestion(result.call())) {
      add(result.failed() ? Kind.REFUSAL : Kind.RESULT, result.text());
    }
  }

  /// A question is shown as one, once the work has stopped for it.
  private static boolean isQuestion(ToolCall call) {
    return call.name().equals(Chat.ASK);
  }

  void conclude(Effort effort) {
    endWords();
    if (!usedTools) {
      effort.commands().forEach(command -> add(Kind.CALL, "z3ed " + command));
    }
    effort.results().forEach(result -> add(Kind.OUTPUT, Report.textOf(result)));
    if (!effort.changes().isEmpty()) {
      add(Kind.OUTPUT, Change.list(effort.changes(), Change.MOST_SHOWN));
    }
    effort.notes().forEach(note -> add(Kind.NOTE, Text.oneLine(note)));
    effort.files().forEach(file -> add(Kind.NOTE, "Wrote " + Text.oneLine(file)));
    if (effort.question() != null) {
      add(Kind.QUESTION, effort.question());
    } else if (effort.proposalId() != null) {
      String amount = Change.total(effort.changes(), effort.bytesChanged());
      add(Kind.PROPOSAL, Proposals.announce(effort.proposalId(), amount));
    } else if (!usedTools && effort.results().isEmpty() && !effort.commands().isEmpty()) {
      add(Kind.NOTE, "That changed nothing.");
    }
  }

  void add(Kind kind, String text) {
    endWords();
    keep(new Remark(kind, text));
  }

  private void endWords() {
    if (!words.toString().isBlank()) {
      keep(new Remark(Kind.AGENT, words.toString().strip()));
    }
    words.setLength(0);
  }

  private void keep(Remark remark) {
    remarks.add(remark);
    audience.hear(remark);
  }

  List<Remark> remarks() {
    return List.copyOf(remarks);
  }

  List<String> warnings() {
    return remarks.stream()
        .filter(remark -> remark.kind() == Kind.WARNING)
        .map(Remark::text)
        .toList();
  }
}
