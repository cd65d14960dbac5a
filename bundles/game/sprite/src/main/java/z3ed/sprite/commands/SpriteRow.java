package z3ed.sprite.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.sprite.SpriteStats;

/// A sprite as results show it.
public record SpriteRow(int id, @Nullable String name, int health, int damage, int palette)
    implements Report {
  static SpriteRow of(Rom rom, Key<SpriteStats> key, Names names) {
    SpriteStats stats = rom.get(key);
    return new SpriteRow(
        key.id(),
        names.of("sprite", key.id()).orElse(null),
        stats.health(),
        stats.damage(),
        stats.palette());
  }

  static String table(List<SpriteRow> rows) {
    var table = new Table("Id", "Name", "Health", "Damage", "Palette");
    rows.forEach(
        row -> table.row(Numbers.hex(row.id, 2), row.name, row.health, row.damage, row.palette));
    return table.toString();
  }

  @Override
  public String text() {
    return table(List.of(this));
  }
}
