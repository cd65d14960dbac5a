package z3ed.patch.commands;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.InputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.rom.Rom;
import z3ed.api.store.Recipe;
import z3ed.api.workspace.CleanBase;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.patch.Bps;
import z3ed.patch.CheckedPatch;
import z3ed.patch.Ips;
import z3ed.patch.Ups;

@Verb("patch info")
@Command(
    description =
        "Say which ROM a patch needs and, if that is at hand, what it changes in the game.")
public final class PatchInfo implements Query<Explanation> {
  @Option(
      names = "--patch",
      required = true,
      paramLabel = "FILE",
      description = "A BPS, IPS or UPS patch.")
  InputFile patch;

  @Mixin PatchOptions options;

  @Override
  public Explanation run(Rom rom, Call call) {
    PatchFile file = PatchFile.read(patch);
    Optional<RomFile> current =
        call.currentRom().filter(Files::exists).map(_ -> call.romFile().with(rom.bytes()));
    Optional<Patcher.Fit> onRom = current.map(own -> new Patcher(own, options, call).fit(file));
    // What it changes can be told from its source alone, however the ROM stands to it.
    Optional<Hack> hack =
        onRom
            .flatMap(PatchInfo::hack)
            .or(() ->
                CleanBase.find(options.base, call)
                    .flatMap(base -> hack(new Patcher(base, options, call).fit(file))));
    Optional<Difference> difference =
        hack.map(it -> call.service(Workspace.class).difference(it.source(), it.target(), call));
    difference.ifPresent(found -> found.notes().forEach(call::warn));
    CheckedPatch checked = file.patch() instanceof CheckedPatch it ? it : null;
    return new Explanation(
        file.name(),
        file.patch().format(),
        file.size(),
        checked == null ? null : checked.source(),
        checked == null ? null : Patcher.release(checked.source(), call).orElse(null),
        checked == null ? null : checked.target(),
        checked instanceof Bps bps && bps.metadata().size() > 0
            ? StandardCharsets.UTF_8.decode(bps.metadata().buffer()).toString()
            : null,
        newBytes(file),
        onRom.map(fit -> status(fit, rom)).orElse(Explanation.Status.NO_ROM),
        hack.map(Hack::notes).orElse(List.of()),
        difference.map(Difference::summary).orElse(null),
        difference.map(Difference::changes).orElse(null));
  }

  private static Optional<Hack> hack(Patcher.Fit fit) {
    return fit instanceof Patcher.Fits(Hack hack) ? Optional.of(hack) : Optional.empty();
  }

  private static Explanation.Status status(Patcher.Fit fit, Rom rom) {
    return switch (fit) {
      case Patcher.Fits(Hack hack) ->
          hack.source().equals(rom.bytes())
              ? Explanation.Status.FITS
              : Explanation.Status.FITS_BASE;
      case Patcher.Applied _ -> Explanation.Status.APPLIED;
      case Patcher.WrongSource _ -> Explanation.Status.WRONG_SOURCE;
    };
  }

  private static @Nullable Integer newBytes(PatchFile file) {
    return switch (file.patch()) {
      case Ips ips -> ips.writes().size();
      case Ups _ -> null;
      case Bps bps ->
          PatchFile.in(
              file.name(),
              () -> {
                var count = new int[1];
                bps.forEachPiece(
                    piece -> count[0] += piece instanceof Recipe.Literal ? piece.length() : 0);
                return count[0];
              });
    };
  }
}
