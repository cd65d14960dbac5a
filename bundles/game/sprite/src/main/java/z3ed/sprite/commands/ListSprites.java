package z3ed.sprite.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.sprite.SpriteStats;

@Verb("sprite list")
@Command(description = "List the kinds of sprite, with health, damage and palette.")
public final class ListSprites implements Query<ListSprites.Listing> {
  @Option(
      names = "--query",
      paramLabel = "TEXT",
      description = "Only those whose name holds this text.")
  String query = "";

  @Option(names = "--palette", paramLabel = "P", description = "Only those that use this palette.")
  @Nullable String palette;

  public record Listing(List<SpriteRow> sprites) implements Report {
    @Override
    public String text() {
      return sprites.isEmpty() ? "No sprite fits." : SpriteRow.table(sprites);
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    Integer wanted =
        palette == null
            ? null
            : Numbers.within("--palette", call.names().id("sprite_palette", palette), 0, 7);
    return new Listing(
        rom.keys(SpriteStats.class).stream()
            .map(key -> SpriteRow.of(rom, key, call.names()))
            .filter(row -> wanted == null || row.palette() == wanted)
            .filter(row ->
                requireNonNullElse(row.name(), "")
                    .toLowerCase(Locale.ROOT)
                    .contains(query.toLowerCase(Locale.ROOT)))
            .toList());
  }
}
