package z3ed.sprite.commands;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.sprite.SpriteStats;

@Verb("sprite show")
@Command(description = "Show one kind of sprite's health, damage and palette.")
public final class ShowSprite implements Query<SpriteRow> {
  @Option(
      names = {"--sprite", "--id"},
      required = true,
      paramLabel = "SPRITE",
      description = "Its number or name.")
  String sprite;

  @Override
  public SpriteRow run(Rom rom, Call call) {
    return SpriteRow.of(rom, SpriteStats.key(call.names().id("sprite", sprite)), call.names());
  }
}
