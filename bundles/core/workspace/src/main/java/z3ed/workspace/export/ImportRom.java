package z3ed.workspace.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.SortedMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.rom.Finding;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.PreferOption;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.workspace.image.Image;
import z3ed.workspace.merge.Comparison;
import z3ed.workspace.text.Catalog;
import z3ed.workspace.text.Faults;

@Verb("rom import")
@Command(
    description =
        "Merge what has changed in an exported folder into the ROM, or rebuild a hack on the clean ROM.")
public final class ImportRom implements Action<Outcome> {
  @Option(
      names = "--from",
      required = true,
      paramLabel = "DIR",
      description = "A folder that `rom export` wrote.")
  Path from;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = "The clean ROM, if it is neither the ROM itself nor the project's.")
  @Nullable Path base;

  @Option(
      names = "--ancestor",
      paramLabel = "FILE",
      description =
          "The ROM that both the text and the ROM come from. Default: the state last exported or imported.")
  @Nullable Path ancestor;

  @Mixin PreferOption prefer;
  @Mixin EditOptions options;

  @Override
  public Outcome run(Invocation caller) {
    var _ = prefer.checked();
    return Pairing.of(caller, from, pair -> merge(pair, caller));
  }

  private Outcome merge(Pairing pair, Invocation caller) {
    Folder folder = pair.folder();
    Manifest manifest =
        folder
            .manifest()
            .orElseThrow(() ->
                new UserError(
                    "%s is not an export: there is no %s"
                        .formatted(folder, folder.name(Manifest.FILE))));
    Optional<Image> needed = Optional.ofNullable(manifest.base()).map(sha -> pair.base(sha, base));
    Image reference = needed.orElse(pair.rom());
    var faults = new Faults();
    SortedMap<String, Bytes> files =
        folder.own(new Catalog(reference, caller), faults::add, caller::warn);
    faults.requireNone();
    var contents = new Contents(manifest, files, folder::name, reference, caller);
    String digest = Folder.digest(files);

    Optional<Image> clean =
        needed.or(() ->
            Optional.ofNullable(base)
                .or(() -> caller.project().base().filter(Files::exists))
                .map(pair::open));
    Optional<Image> known =
        Optional.ofNullable(ancestor).map(pair::open).or(() -> pair.ancestor(digest, clean));
    Image common = known.orElse(pair.rom());
    var notes = new ArrayList<String>();
    // Text that has nothing to do with the ROM is refused as such, and not for its layout.
    Image text = contents.from(common, options.force || known.isEmpty(), notes::add);
    if (known.isEmpty() && !text.bytes().equals(common.bytes())) {
      throw unrelated(folder, caller);
    }

    RomBytes start = pair.rom().bytes();
    boolean rebuilding =
        start.equals(common.bytes()) && needed.map(Image::bytes).equals(Optional.of(start));
    for (Finding fault : new Comparison(common, text).newFaults()) {
      String message = contents.placeOf(fault.entry()) + ": " + fault.message();
      // A hack that breaks a limit of the game must still be rebuilt as it was.
      if (rebuilding) {
        caller.warn(message);
      } else {
        faults.add(new UserError(message));
      }
    }
    faults.requireNone();

    var result = new AtomicReference<>(text.bytes());
    var intent = new Workspace.Intent(caller.commandLine(), null);
    Workspace workspace = caller.service(Workspace.class);
    Outcome outcome =
        rebuilding
            ? workspace.replace(
                caller, options, intent, rom -> unchanged(rom, start).with(text.bytes()))
            : workspace.edit(
                caller,
                options,
                intent,
                tx -> {
                  tx.merge(common.bytes(), text.bytes(), prefer);
                  result.set(tx.bytes());
                  // Any other merge has laid the entries out afresh, and made its own notes.
                  if (start.equals(common.bytes())) {
                    notes.forEach(tx::note);
                  }
                });
    if (!options.dryRun) {
      pair.imported(options.output, requireNonNull(result.get()), text, digest, needed);
    }
    return outcome;
  }

  private static RomFile unchanged(RomFile rom, RomBytes expected) {
    if (!rom.bytes().equals(expected)) {
      throw new UserError(
              UserError.Kind.CONFLICT, "the ROM changed meanwhile, so nothing was written")
          .hint("import again");
    }
    return rom;
  }

  private static UserError unrelated(Folder folder, Invocation caller) {
    return new UserError(
            "it is not known what this ROM and %s last had in common, so nothing was written"
                .formatted(folder))
        .hint(
            "to keep the changes of both, name the ROM that both come from, such as the clean one, with --ancestor")
        .hint(
            "to take the text as it is and drop the ROM's differences: --ancestor "
                + Words.quote(caller.requireRom().toString()));
  }
}
