package z3ed.http;

import z3ed.api.Text;
import z3ed.api.UserError;

/// The ways in which a reply is of no use. None of its calls is run.
public final class Endings {
  private static final String SHORTER = "start a new conversation, or ask for less at a time";

  private Endings() {}

  public static UserError cutShort() {
    return new UserError("the reply was cut short, so none of it was used")
        .hint("try again; if it recurs, see the server's log");
  }

  public static UserError truncated() {
    return new UserError(
            "the reply reached the model's limit before its end, so none of it was used")
        .hint(SHORTER)
        .hint("to allow a longer reply: z3ed config set %s N".formatted(HttpSettings.OUTPUT.key()));
  }

  public static UserError refused(String why) {
    return new UserError("the model refused to answer: " + Text.oneLine(why))
        .hint("try other words, or another model");
  }

  public static UserError unfinished(String why) {
    return new UserError(
            "the reply did not end normally (%s), so none of it was used"
                .formatted(Text.oneLine(why)))
        .hint("try again, or try another model");
  }

  static UserError empty() {
    return new UserError("the model's reply was empty")
        .hint("a server drops a tool call that it cannot read; try again, or try another model");
  }

  static String overflowAdvice() {
    return "the conversation does not fit in the model's context: " + SHORTER;
  }
}
