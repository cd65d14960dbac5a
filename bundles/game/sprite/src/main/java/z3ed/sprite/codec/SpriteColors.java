package z3ed.sprite.codec;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.PaletteUsers;
import z3ed.palette.SnesColor;
import z3ed.palette.Swatches;
import z3ed.sprite.SpriteStats;

/// Ties sprites to colours. Sprite palettes 1 to 4 are the four rows of `global_sprites`; the
/// others change with the place or the equipment.
@Service({Illustrator.class, PaletteUsers.class})
public final class SpriteColors implements Illustrator<SpriteStats>, PaletteUsers {
  private static final int WIDTH = 15 * Swatches.SIDE;
  private static final int LINE = 20;
  private static final int MOST_NAMED = 8;

  @Override
  public Class<SpriteStats> type() {
    return SpriteStats.class;
  }

  @Override
  public Picture draw(Rom rom, Key<SpriteStats> key) {
    SpriteStats stats = rom.get(key);
    var card = new Picture(WIDTH, 3 * LINE + Swatches.SIDE, Picture.PAPER);
    card.text(4, 5, "health " + stats.health(), 2, Picture.INK);
    card.text(4, 5 + LINE, "damage " + stats.damage(), 2, Picture.INK);
    card.text(4, 5 + 2 * LINE, "palette " + stats.palette(), 2, Picture.INK);
    if (stats.palette() >= 1 && stats.palette() <= 4) {
      List<SnesColor> colors = rom.get(PaletteGroup.GLOBAL_SPRITES.key(0)).colors();
      card.paste(
          Swatches.draw(colors.subList(15 * (stats.palette() - 1), 15 * stats.palette()), 15),
          0,
          3 * LINE);
    } else {
      card.text(
          4,
          5 + 3 * LINE,
          stats.palette() == 7 ? "(the hero's colours)" : "(its colours depend on the area)",
          2,
          Picture.INK);
    }
    return card;
  }

  @Override
  public List<Box> differences(Key<SpriteStats> key, SpriteStats before, SpriteStats after) {
    var boxes = new ArrayList<Box>();
    if (before.health() != after.health()) {
      boxes.add(new Box(0, 0, WIDTH, LINE));
    }
    if (before.damage() != after.damage()) {
      boxes.add(new Box(0, LINE, WIDTH, LINE));
    }
    if (before.palette() != after.palette()) {
      boxes.add(new Box(0, 2 * LINE, WIDTH, LINE + Swatches.SIDE));
    }
    return boxes;
  }

  @Override
  public Optional<String> describe(Key<Palette> palette, int row, Rom rom, Names names) {
    if (PaletteGroup.of(palette) != PaletteGroup.GLOBAL_SPRITES) {
      return Optional.empty();
    }
    List<String> users;
    try {
      users =
          rom.keys(SpriteStats.class).stream()
              .filter(key -> rom.get(key).palette() == row + 1)
              .map(key -> names.of("sprite", key.id()).orElse(Numbers.hex(key.id(), 2)))
              .toList();
    } catch (UserError _) {
      // Sprite tables that cannot be read are no reason to refuse a colour.
      return Optional.empty();
    }
    String some = users.stream().limit(MOST_NAMED).collect(joining(", "));
    String rest =
        users.size() > MOST_NAMED
            ? " and the rest of `z3ed sprite list --palette %d`".formatted(row + 1)
            : "";
    return Optional.of(
            "That is sprite palette %d, which paints %s: %s%s."
                .formatted(row + 1, Numbers.count(users.size(), "sprite"), some, rest))
        .filter(_ -> !users.isEmpty());
  }
}
