package z3ed.labels;

import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;

/// A name that a project gives to one thing.
public record Label(String type, int id, String name) {
  public Label {
    Numbers.within("the id", id, 0, 0xFFFF);
    if (name.isBlank() || Numbers.isNumber(name) || !Text.oneLine(name).equals(name)) {
      throw UserError.usage("a label must be one line of text that is not a number");
    }
  }
}
