package example;

import z3ed.api.command.Call;
import picocli.CommandLine.Command;
import z3ed.api.command.Edit;
import z3ed.api.rom.Key;
import picocli.CommandLine.Option;
import z3ed.sprite.SpriteStats;
import z3ed.api.rom.Transaction;
import z3ed.api.command.Verb;
/// An edit of a built-in entry. z3ed adds `--dry-run`, `--sandbox`, the list of changes and undo.
@Verb("example toughen")
@Command(description = "Double a sprite's health.")
public final class Toughen implements Edit {
  @Option(names = "--sprite", required = true, description = "Its number or name.")
  String sprite;

  @Override
  public void run(Transaction tx, Call call) {
    Key<SpriteStats> key = SpriteStats.key(call.names().id("sprite", sprite));
    SpriteStats old = tx.get(key);
    int health = Math.min(255, 2 * old.health());
    tx.put(key, new SpriteStats(health, old.damage(), old.palette(), old.damageFlags(), old.lookFlags()));
  }
}
