package z3ed.workspace.image;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Game;
import z3ed.api.rom.RomCodec;

/// The codecs that one command works with from start to end, however bundles come and go meanwhile.
public record Codecs(List<RomCodec<?>> all, @Nullable Game game) {
  public Codecs {
    // Their order decides who gets free space first, so it must not depend on who started first.
    all = all.stream().sorted(Comparator.comparing(codec -> codec.type().getName())).toList();
  }

  public Image open(RomBytes rom) {
    return new Image(rom, this);
  }

  public Game requireGame() {
    if (game == null) {
      throw new UserError("the game's data cannot be read without the plugin 'rom'");
    }
    return game;
  }
}
