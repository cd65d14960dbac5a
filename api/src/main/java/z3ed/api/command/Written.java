package z3ed.api.command;

import z3ed.api.Bytes;
import z3ed.api.Text;

/// The result of a command whose whole job is to write a file.
public record Written(String file, int bytes) implements Report {
  public static Written file(OutputFile file, Bytes content) {
    file.write(content);
    return new Written(file.name(), content.size());
  }

  @Override
  public String text() {
    return "Wrote " + Text.oneLine(file) + ".";
  }
}
