package z3ed.session;

import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.session.api.Event;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("net log")
@Command(description = "Show the session's chat.")
public final class ShowLog implements Action<ShowLog.Chat> {
  @Option(
      names = "--all",
      description = "Also show all else that happened: members, links, proposals and votes.")
  boolean all;

  public record Chat(List<Happening> messages) implements Report {
    @Override
    public String text() {
      return messages.isEmpty()
          ? "Nobody has said anything."
          : messages.stream().map(Happening::line).collect(Collectors.joining("\n"));
    }
  }

  @Override
  public Chat run(Invocation caller) {
    try (Line line = caller.service(Team.class).open(caller)) {
      return new Chat(
          line.ledger().events().stream()
              .filter(event -> all || event instanceof Event.Said)
              .map(Happening::of)
              .toList());
    }
  }
}
