package z3ed.agent;

import java.util.Locale;
import java.util.Optional;
import z3ed.agent.api.Chat;
import z3ed.api.command.Invocation;

/// Lets the person at the terminal decide on each command, and answer the model's questions.
record Asking(Invocation caller) implements Chat.Listener {
  @Override
  public boolean allows(String command) {
    while (true) {
      String answer = caller.ask("Run `%s`? [y]es, [n]o, [q]uit: ".formatted(command)).orElse("q");
      switch (answer.strip().toLowerCase(Locale.ROOT)) {
        case "y", "yes" -> {
          return true;
        }
        case "n", "no" -> {
          return false;
        }
        case "q", "quit" -> throw new Quit();
        default -> {}
      }
    }
  }

  @Override
  public Optional<String> answer(String question) {
    return caller.ask("The model asks: " + question + " ");
  }

  /// Not a [UserError], which a model would only be told of.
  static final class Quit extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
