package z3ed.git;

import static java.util.stream.Collectors.joining;

import java.util.List;
import z3ed.api.Text;
import z3ed.api.command.Report;

/// What a driver prints for git.
public record Lines(List<String> lines) implements Report {
  @Override
  public String text() {
    return lines.stream().map(Text::oneLine).collect(joining("\n"));
  }
}
