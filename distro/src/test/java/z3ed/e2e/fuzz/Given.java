package z3ed.e2e.fuzz;

import z3ed.api.Bytes;
import z3ed.api.command.InputFile;

/// A file that is only read.
record Given(String name, Bytes content) implements InputFile {
  @Override
  public Bytes read(int limit) {
    return content;
  }

  @Override
  public void rewrite(Bytes other) {
    throw new UnsupportedOperationException();
  }
}
