package z3ed.dungeon.commands;

import static java.util.Objects.requireNonNullElse;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.UserError;
import z3ed.sprite.Sprite;

/// The options that say what a sprite is.
final class SpriteKind {
  @Option(names = "--sprite", paramLabel = "SPRITE", description = "A sprite's number or name.")
  @Nullable String sprite;

  @Option(
      names = "--overlord",
      paramLabel = "OVERLORD",
      description = "Or that of a spawner or trap.")
  @Nullable String overlord;

  @Option(
      names = "--subtype",
      paramLabel = "N",
      description = "0 to 31; what it means depends on the sprite.")
  @Nullable Integer subtype;

  @Option(
      names = "--drop",
      paramLabel = "KEY",
      description = "The key that it leaves: small, big or none.")
  @Nullable String drop;

  boolean isNamed() {
    return sprite != null || overlord != null;
  }

  /// `old` with what the options give.
  Sprite applyTo(Sprite old, Names names) {
    if (sprite != null && overlord != null) {
      throw UserError.usage("give --sprite or --overlord, not both");
    }
    int id =
        sprite != null
            ? names.id("sprite", sprite)
            : overlord != null ? names.id("overlord", overlord) : old.id();
    return new Sprite(
        id,
        old.x(),
        old.y(),
        old.lower(),
        requireNonNullElse(subtype, old.subtype()),
        isNamed() ? overlord != null : old.overlord(),
        drop == null ? old.drop() : key(drop));
  }

  private static Sprite.@Nullable Drop key(String text) {
    return switch (text.toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "")) {
      case "small", "smallkey", "key" -> Sprite.Drop.SMALL_KEY;
      case "big", "bigkey" -> Sprite.Drop.BIG_KEY;
      case "none" -> null;
      default -> throw UserError.usage("--drop is small, big or none, not '%s'".formatted(text));
    };
  }
}
