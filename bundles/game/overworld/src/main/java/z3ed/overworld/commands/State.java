package z3ed.overworld.commands;

import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.sprite.SpriteList;

/// The option that names one of the game's three states, each of which has its own sprites.
final class State {
  static final String MEANING = "0 the opening, 1 Zelda rescued, 2 Agahnim beaten.";

  @Option(
      names = "--state",
      paramLabel = "S",
      description = "Whose sprites: " + MEANING + " The default is 1.")
  int state = 1;

  int get() {
    return checked(state);
  }

  static int checked(int state) {
    return Numbers.within("--state", state, 0, SpriteList.STATES - 1);
  }
}
