package z3ed.rom.play;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;

/// The copy that an emulator is given. Its path is the same every time, so the saved games that an
/// emulator keeps beside it, or by its name, are there at the next run.
record Cartridge(Path folder, String name) {
  /// The copy of `rom`, which starts with the saved game that lies beside that.
  static Cartridge of(Path rom, Invocation caller) {
    Path file = AtomicFile.resolve(rom);
    String stem = file.toFile().getName().replaceFirst("(?s)(.)\\.[^.]*$", "$1");
    var copy =
        new Cartridge(
            caller
                .dataDir()
                .resolve("z3ed/play")
                .resolve(Bytes.utf8(file.toString()).sha256().substring(0, 24)),
            // A project names its ROM, and the emulator may be a script that is careless with
            // names.
            stem.replaceAll("[^\\p{L}\\p{N} ._-]", "_"));
    copy.startFrom(file.resolveSibling(stem + ".srm"));
    return copy;
  }

  /// A proposal's copy starts with this one's saved game, and cannot spoil it.
  Cartridge forProposal(String id) {
    var copy = new Cartridge(folder.resolve(id), name);
    copy.startFrom(savedGame());
    return copy;
  }

  Path file() {
    return folder.resolve(name + ".sfc");
  }

  Path log() {
    return folder.resolve("emulator.log");
  }

  private Path savedGame() {
    return folder.resolve(name + ".srm");
  }

  private void startFrom(Path other) {
    if (!Files.exists(savedGame()) && Files.isRegularFile(other, LinkOption.NOFOLLOW_LINKS)) {
      AtomicFile.create(savedGame(), Bytes.read(other, RomBytes.LIMIT));
    }
  }

  /// A copy that is right already stays, since an emulator may still have it open.
  void load(RomBytes rom) {
    if (!Files.exists(file()) || !rom.isContentOf(file())) {
      AtomicFile.create(file(), rom);
    }
  }
}
