package z3ed.chat;

import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import z3ed.api.UserError;
import z3ed.api.command.Table;

/// What a person can tell the chat itself. Only a line of the user's is ever read as one.
enum Slash {
  DIFF("[OPTIONS]", "Review the proposal, as `agent diff` does", false),
  ACCEPT("[OPTIONS]", "Write the proposal into the ROM", true),
  REJECT("", "Drop the proposal", true),
  IMAGE("FILE", "Attach a picture to the next message", false),
  EXPORT("FILE", "Write the conversation as Markdown, or as yaze's .json", true),
  USAGE("", "Count calls and tokens", false),
  HELP("", "Show this", false),
  QUIT("", "Leave; the conversation is saved", false);

  /// One line, so that pasted text is a message; and one word, so that a path is.
  private static final Pattern FORM = Pattern.compile("/\\p{Alpha}+(?:\\h[^\\n]*)?");

  private final String arguments;
  private final String description;
  private final boolean writes;

  Slash(String arguments, String description, boolean writes) {
    this.arguments = arguments;
    this.description = description;
    this.writes = writes;
  }

  static boolean isOne(String line) {
    return FORM.matcher(line).matches();
  }

  static boolean quits(String line) {
    return line.matches("(?i)/?(quit|exit)");
  }

  static Slash named(String word) {
    return Stream.of(values())
        .filter(slash -> slash.word().equalsIgnoreCase(word))
        .findFirst()
        .orElseThrow(() -> UserError.usage("there is no command " + word).hint("/help lists them"));
  }

  String word() {
    return "/" + name().toLowerCase(Locale.ROOT);
  }

  String synopsis() {
    return (word() + " " + arguments).strip();
  }

  String description() {
    return description;
  }

  /// Whether it changes a file, which takes a person at a terminal.
  boolean writes() {
    return writes;
  }

  static String help() {
    var table = new Table();
    Stream.of(values()).forEach(slash -> table.row(slash.synopsis(), slash.description));
    return table.toString();
  }
}
