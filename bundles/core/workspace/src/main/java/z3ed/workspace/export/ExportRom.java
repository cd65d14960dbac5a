package z3ed.workspace.export;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Project;
import z3ed.api.Ranges;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Change;
import z3ed.workspace.WorkingCopy;
import z3ed.workspace.image.Image;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.space.HackManifest;
import z3ed.workspace.space.SpaceRules;
import z3ed.workspace.text.Catalog;

@Verb("rom export")
@Command(
    description =
        "Write the ROM as a folder of text, a file for each entry, to edit or keep in git.")
public final class ExportRom implements Action<ExportRom.Exported> {
  @Option(
      names = "--to",
      required = true,
      paramLabel = "DIR",
      description = "A new or empty folder, or an earlier export.")
  Path to;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description =
          "The clean ROM. Only what differs from it is written, raw changes included. Default: the folder's, or the project's.")
  @Nullable Path base;

  @Option(names = "--full", description = "Write every entry whole, although there is a base.")
  boolean full;

  @Option(
      names = "--overwrite",
      description = "Discard changes in the folder that were never imported.")
  boolean overwrite;

  /// What an export did.
  ///
  /// @param base the SHA-256 of the clean ROM, if only what differs from it was written
  /// @param files how many the export has, of which `written` were not right already
  public record Exported(String folder, @Nullable String base, int files, int written, int removed)
      implements Report {
    @Override
    public String text() {
      return "Exported %s to %s: %s, %d written, %d removed.\n%s"
          .formatted(
              base == null ? "every entry" : "what differs from the base",
              Text.oneLine(folder),
              Numbers.count(files, "file"),
              written,
              removed,
              base == null
                  ? "It holds the game's own data, and no raw changes. For a folder to publish, use --base."
                  : "A rebuild from it has no difference from the ROM.");
    }
  }

  @Override
  public Exported run(Invocation caller) {
    if (full && base != null) {
      throw UserError.usage("--full and --base cannot be used together");
    }
    return Pairing.of(caller, to, pair -> export(pair, caller));
  }

  private Exported export(Pairing pair, Invocation caller) {
    Folder folder = pair.folder();
    Optional<Manifest> old = folder.manifest();
    Optional<Image> clean = clean(pair, old, caller.project());
    SortedMap<String, Bytes> present =
        old.isEmpty()
            ? new TreeMap<>()
            : folder.own(
                new Catalog(clean.orElse(pair.rom()), caller),
                odd -> caller.warn(odd.getMessage()),
                caller::warn);
    var exporter = new Exporter(pair.rom(), caller);
    SortedMap<String, Bytes> files =
        clean
            .map(image ->
                exporter.changes(
                    image,
                    HackManifest.fenced(AtomicFile.resolve(caller.requireRom()), caller.project())))
            .orElseGet(exporter::full);
    String was = Folder.digest(present);
    String now = Folder.digest(files);
    if (old.isPresent() && !overwrite && !was.equals(now) && !pair.hasSeen(was)) {
      requireImported(pair, old.get(), present, clean, caller);
    }
    caller.checkCancelled();
    int written = folder.write(files);
    List<String> stale =
        present.keySet().stream().filter(path -> !files.containsKey(path)).toList();
    stale.forEach(folder::remove);
    pair.exported(now, clean);
    return new Exported(
        folder.toString(),
        clean.map(image -> image.bytes().sha256()).orElse(null),
        files.size(),
        written,
        stale.size());
  }

  /// An export keeps its kind unless told otherwise, so that a public folder never gets the game.
  private Optional<Image> clean(Pairing pair, Optional<Manifest> old, Project project) {
    if (full) {
      return Optional.empty();
    }
    Optional<String> recorded = old.map(Manifest::base);
    if (recorded.isPresent() && !(overwrite && base != null)) {
      return Optional.of(pair.base(recorded.get(), base));
    }
    Optional<Image> clean =
        Optional.ofNullable(base)
            .or(() -> project.base().filter(_ -> old.isEmpty()))
            .map(pair::open);
    if (base == null) {
      clean.ifPresent(image -> project.requireClean(image.bytes()));
    }
    clean.ifPresent(image -> image.codecs().requireGame().requireSupported(image.bytes()));
    return clean;
  }

  private static void requireImported(
      Pairing pair,
      Manifest old,
      SortedMap<String, Bytes> files,
      Optional<Image> clean,
      Invocation caller) {
    Optional<Image> base =
        Optional.ofNullable(old.base()).map(sha -> clean.orElseGet(() -> pair.base(sha, null)));
    Image rom = pair.rom();
    List<String> unseen;
    try {
      Image ancestor = pair.ancestor(Folder.digest(files), base).orElse(rom);
      Image text =
          new Contents(old, files, pair.folder()::name, base.orElse(rom), caller)
              .from(ancestor, true, _ -> {});
      var merged = new WorkingCopy(rom, new SpaceRules(true, true, Ranges.NONE), caller.names());
      merged.merge(ancestor.bytes(), text.bytes(), Transaction.Side.THEIRS);
      unseen =
          new Comparison(rom, rom.codecs().open(merged.bytes()))
              .changes(caller.names()).stream().map(Change::summary).toList();
    } catch (UserError e) {
      unseen = List.of(e.getMessage());
    }
    if (!unseen.isEmpty()) {
      var error =
          new UserError(
              UserError.Kind.CONFLICT,
              "%s has changes that were never imported, or that the ROM has lost, so nothing was written"
                  .formatted(pair.folder()));
      unseen.stream().limit(10).forEach(error::hint);
      throw error.hint("`z3ed rom import` brings them into the ROM, and --overwrite discards them");
    }
  }
}
