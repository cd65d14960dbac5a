package z3ed.workspace.image;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.rom.Game;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.RomFile;

/// The codecs that a command works with from start to end, however bundles come and go meanwhile,
/// and what they made of the last few images.
public final class Codecs {
  /// Enough for the three sides of a merge, its result and the step before that.
  private static final int REMEMBERED = 5;

  private final List<RomCodec<?>> all;
  private final @Nullable Game game;
  private final Deque<Image> recent = new ArrayDeque<>();

  /// The order decides who gets free space first, and who keeps bytes that two claim.
  public Codecs(List<RomCodec<?>> all, @Nullable Game game) {
    this.all = List.copyOf(all);
    this.game = game;
  }

  public List<RomCodec<?>> all() {
    return all;
  }

  public boolean isSame(Codecs other) {
    return all.equals(other.all) && Objects.equals(game, other.game);
  }

  /// An image is known by its content alone, so what is remembered cannot be stale.
  public synchronized Image open(RomBytes rom) {
    Image image =
        recent.stream()
            .filter(known -> known.bytes().equals(rom))
            .findFirst()
            .orElseGet(() -> new Image(rom, this));
    recent.remove(image);
    recent.addFirst(image);
    if (recent.size() > REMEMBERED) {
      recent.removeLast();
    }
    return image;
  }

  public synchronized void forget(Image image) {
    recent.remove(image);
  }

  public synchronized void keepLatest() {
    while (recent.size() > 1) {
      recent.removeLast();
    }
  }

  synchronized List<Image> recent() {
    return List.copyOf(recent);
  }

  /// What a ROM's file holds. A recent image is not copied again, and has its checksum worked out.
  public Bytes content(Path file) {
    long size = file.toFile().isFile() ? file.toFile().length() : -1;
    return recent().stream()
        .<Bytes>map(Image::bytes)
        .filter(known -> known.size() == size && known.isContentOf(file))
        .findFirst()
        .orElseGet(() -> RomFile.content(file));
  }

  public Game requireGame() {
    if (game == null) {
      throw new UserError("the game's data cannot be read without the plugin 'rom'");
    }
    return game;
  }
}
