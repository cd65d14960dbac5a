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
    } else if (!written(name).equals(name)) {
      throw UserError.usage("a label cannot stand in quotes or hold ' # ', which starts a comment");
    }
  }

  /// What it names: `room 0x05`.
  String thing() {
    return thing(type, id);
  }

  static String thing(String type, int id) {
    return type + " " + Numbers.hex(id, 2);
  }

  /// The name in what follows a line's `=`: without a comment, or quotes around it.
  static String written(String text) {
    return text.split("\\s#(\\s|$)", 2)[0].strip().replaceFirst("^\"(.*)\"$", "$1");
  }
}
