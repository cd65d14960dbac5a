package z3ed.sprite.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Transaction;
import z3ed.sprite.SpriteStats;

@Verb("sprite set")
@Command(
    description = "Change what a kind of sprite starts with. Its own code may still override that.")
public final class SetSprite implements Edit {
  @Option(
      names = {"--sprite", "--id"},
      required = true,
      paramLabel = "SPRITE",
      description = "Its name, or one or more numbers with commas between.")
  String sprites;

  @Option(names = "--health", paramLabel = "N", description = "Hit points, 0 to 255.")
  @Nullable Integer health;

  @Option(
      names = "--damage",
      paramLabel = "N",
      description = "The class of damage that touching it does, 0 to 15.")
  @Nullable Integer damage;

  @Option(
      names = "--palette",
      paramLabel = "P",
      description = "0 to 7, or what soldiers use: red (3), blue (4), green (5).")
  @Nullable String palette;

  @Override
  public void run(Transaction tx, Call call) {
    if (health == null && damage == null && palette == null) {
      throw UserError.usage("give --health, --damage or --palette");
    }
    // Names hold commas too.
    List<String> parts = Stream.of(sprites.split(",", -1)).map(String::strip).toList();
    for (String sprite : parts.stream().allMatch(Numbers::isNumber) ? parts : List.of(sprites)) {
      Key<SpriteStats> key = SpriteStats.key(call.names().id("sprite", sprite));
      SpriteStats old = tx.get(key);
      tx.put(
          key,
          new SpriteStats(
              requireNonNullElse(health, old.health()),
              requireNonNullElse(damage, old.damage()),
              palette == null ? old.palette() : call.names().id("sprite_palette", palette),
              old.damageFlags(),
              old.lookFlags()));
    }
  }
}
