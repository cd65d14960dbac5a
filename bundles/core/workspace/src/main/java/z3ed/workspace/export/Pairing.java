package z3ed.workspace.export;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.RomFile;
import z3ed.workspace.RomWorkspace;
import z3ed.workspace.export.Syncs.Sync;
import z3ed.workspace.image.Image;

/// A ROM and a folder, and what this machine knows of their common past.
final class Pairing {
  private static final int MOST_EARLIER = 64;

  private final Invocation caller;
  private final Folder folder;
  private final Syncs store;
  private final Path romPath;
  private final Image rom;
  private final Lineage lineage;
  private final List<Sync> everywhere;

  /// Those of this folder, the latest first.
  private final List<Sync> syncs;

  private Pairing(Invocation caller, Path path, Syncs store) {
    this.caller = caller;
    this.store = store;
    rom = caller.service(RomWorkspace.class).codecs(caller).open(caller.romFile().bytes());
    rom.codecs().requireGame().requireSupported(rom.bytes());
    romPath = AtomicFile.resolve(caller.requireRom());
    folder = new Folder(path, caller.cwd());
    lineage = new Lineage(caller);
    everywhere = store.all();
    List<Sync> here =
        everywhere.stream().filter(sync -> sync.folder().equals(folder.root())).toList();
    syncs = here.isEmpty() ? everywhere.stream().filter(this::hasMovedHere).toList() : here;
  }

  /// Runs `work` while no other command uses the folder.
  static <T> T of(Invocation caller, Path folder, Function<Pairing, T> work) {
    var store = new Syncs(caller.dataDir());
    return store.inTurn(folder, () -> work.apply(new Pairing(caller, folder, store)));
  }

  /// As when the folder around both the ROM and the export is renamed.
  private boolean hasMovedHere(Sync sync) {
    return !Files.exists(sync.folder())
        && !Files.exists(sync.rom())
        && Objects.equals(sync.folder().getRoot(), sync.rom().getRoot())
        && romPath.resolve(sync.rom().relativize(sync.folder())).normalize().equals(folder.root());
  }

  Folder folder() {
    return folder;
  }

  Image rom() {
    return rom;
  }

  Image open(Path file) {
    return rom.codecs().open(RomFile.read(file).bytes());
  }

  /// The base with this SHA-256: the file `named`, or else any copy that is at hand.
  Image base(String sha256, @Nullable Path named) {
    Optional<RomBytes> known =
        named != null
            ? Optional.empty()
            : store
                .image(sha256)
                .or(() ->
                    Optional.of(lineage.origin()).filter(first -> first.sha256().equals(sha256)));
    if (known.isPresent()) {
      return rom.codecs().open(known.get());
    }
    String needed = "%s was exported against the ROM with SHA-256 %s".formatted(folder, sha256);
    Path file =
        Optional.ofNullable(named)
            .or(caller.project()::base)
            .orElseThrow(() ->
                new UserError("the base is missing: " + needed)
                    .hint("name the clean ROM with --base"));
    Image base = open(file);
    if (!base.bytes().sha256().equals(sha256)) {
      throw new UserError(
              "%s is the wrong base: it has SHA-256 %s".formatted(file, base.bytes().sha256()))
          .hint(needed);
    }
    return base;
  }

  /// An undo takes an import back. After an export it is an edit like any other.
  private Optional<Sync> lastSync() {
    return syncs.stream()
        .filter(sync ->
            lineage.has(sync.file()) || (isOwnExport(sync) && lineage.hasUndone(sync.file())))
        .findFirst()
        // A ROM that had no history, and that another tool has changed since it was exported.
        .or(() ->
            syncs.stream()
                .filter(
                    sync -> isOwnExport(sync) && sync.earlier().stream().noneMatch(lineage::has))
                .findFirst());
  }

  private boolean isOwnExport(Sync sync) {
    return sync.export() && sync.rom().equals(romPath);
  }

  /// Whether the text with this digest is as it was when the two were last in step. An older text
  /// does not count: going back to it, as `git revert` does, is a change.
  boolean hasSeen(String text) {
    return lastSync().filter(sync -> sync.text().equals(text)).isPresent();
  }

  /// The state that the ROM and the text both come from, if that is known.
  Optional<Image> ancestor(String text, Optional<Image> base) {
    Optional<RomBytes> clean = base.map(Image::bytes);
    if (clean.equals(Optional.of(rom.bytes())) && !lineage.isEdited()) {
      return base;
    }
    List<Sync> own = everywhere.stream().filter(sync -> lineage.has(sync.file())).toList();
    Optional<Sync> last =
        lastSync()
            .or(() ->
                own.stream().limit(1).filter(copied -> copied.text().equals(text)).findFirst());
    Optional<RomBytes> found;
    if (last.isPresent()) {
      found = store.image(last.get().state());
    } else {
      // The exported ROM may be this one's descendant. A ROM that has exchanged edits with
      // another folder may share more with this one than its history shows.
      found =
          Stream.concat(Stream.of(caller.romFile().whole().sha256()), lineage.all().stream())
              .filter(state -> syncs.stream().anyMatch(sync -> sync.earlier().contains(state)))
              .findFirst()
              .map(lineage::image)
              .or(() -> clean.filter(first -> first.equals(lineage.origin())))
              .filter(state ->
                  own.stream().allMatch(sync -> sync.state().equals(state.sha256()))
                      || state.equals(rom.bytes()));
    }
    return found.map(rom.codecs()::open);
  }

  void exported(String text, Optional<Image> base) {
    List<String> states = lineage.all();
    List<String> earlier =
        Stream.concat(states.stream().limit(MOST_EARLIER), states.reversed().stream().limit(1))
            .distinct()
            .toList();
    remember(romPath, true, caller.romFile().bytes(), rom, text, base, earlier);
  }

  /// @param output where the `result` went, if not to the ROM
  /// @param state has the content of the text
  void imported(
      @Nullable Path output, RomBytes result, Image state, String text, Optional<Image> base) {
    remember(
        output == null ? romPath : AtomicFile.resolve(output),
        false,
        result,
        state,
        text,
        base,
        List.of());
  }

  private void remember(
      Path file,
      boolean export,
      RomBytes result,
      Image state,
      String text,
      Optional<Image> base,
      List<String> earlier) {
    store.add(
        new Sync(
            folder.root(),
            file,
            export,
            caller.romFile().with(result).whole().sha256(),
            state.bytes().sha256(),
            base.map(image -> image.bytes().sha256()).orElse(""),
            text,
            earlier),
        Stream.concat(Stream.of(state), base.stream()).map(Image::bytes).toList());
  }
}
