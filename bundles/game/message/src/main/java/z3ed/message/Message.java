package z3ed.message;

import z3ed.api.SuppliedBy;
import z3ed.api.rom.Key;

/// What one text box says. The program, signs and rooms ask for a message by its number.
@SuppliedBy("message")
public record Message(Script text) {
  public static Key<Message> key(int id) {
    return Key.numbered("message", id, 3, Message.class);
  }

  public static Message of(String text) {
    return new Message(Script.parse(text));
  }
}
