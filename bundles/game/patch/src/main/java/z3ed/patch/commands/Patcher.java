package z3ed.patch.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Game;
import z3ed.api.rom.Header;
import z3ed.api.workspace.CleanBase;
import z3ed.api.workspace.RomFile;
import z3ed.patch.CheckedPatch;
import z3ed.patch.Identity;
import z3ed.patch.Ips;

/// Finds the ROM that a patch was made for, among those at hand, and applies it there.
final class Patcher {
  /// How a patch stands to the ROM.
  sealed interface Fit {}

  record Fits(Hack hack) implements Fit {}

  /// The ROM is the patch's result.
  record Applied() implements Fit {}

  record WrongSource(UserError error) implements Fit {}

  private final RomFile rom;
  private final PatchOptions options;
  private final Call call;

  /// A patch may be an addition to one before it.
  private final List<RomFile> results = new ArrayList<>();

  /// After that, what the ROM has may have to be applied again.
  private boolean turnedOff;

  Patcher(RomFile rom, PatchOptions options, Call call) {
    this.rom = rom;
    this.options = options;
    this.call = call;
  }

  Fit fit(PatchFile file) {
    Fit fit =
        switch (file.patch()) {
          case CheckedPatch checked -> fit(file, checked);
          case Ips ips -> fit(file.name(), ips);
        };
    if (fit instanceof Fits(Hack hack)) {
      results.add(rom.with(hack.target()));
    }
    return fit;
  }

  private Fit fit(PatchFile file, CheckedPatch patch) {
    Optional<Fit> direct = apply(file, patch, rom);
    if (direct.isPresent()) {
      return direct.get();
    }
    Optional<Fit> onEarlier =
        results.stream().flatMap(source -> apply(file, patch, source).stream()).findFirst();
    if (onEarlier.isPresent()) {
      return onEarlier.get();
    } else if (CopierHeader.fileOf(rom, patch.target()).isPresent()) {
      return new Applied();
    }
    Optional<RomFile> base = CleanBase.find(options.base, call);
    return base.flatMap(source -> apply(file, patch, source))
        .orElseGet(() -> new WrongSource(wrongSource(file.name(), patch.source(), base)));
  }

  private static Optional<Fit> apply(PatchFile file, CheckedPatch patch, RomFile source) {
    return CopierHeader.fileOf(source, patch.source())
        .map(from -> {
          int header = from.size() - source.bytes().size();
          Bytes made = file.apply(from);
          RomBytes target =
              RomFile.recognise(made)
                  .map(RomFile::bytes)
                  .orElseGet(() -> CopierHeader.strip(made, header));
          List<String> notes =
              header == 0
                  ? List.of()
                  : List.of(file.name() + " was made for a ROM with a copier header.");
          return new Fits(new Hack(file.name(), source.bytes(), target, notes));
        });
  }

  private UserError wrongSource(String name, Identity needed, Optional<RomFile> base) {
    var error =
        new UserError(
            "%s is for another ROM: it needs %s, and this is %s"
                .formatted(name, describe(needed, call), describe(Identity.of(rom.bytes()), call)));
    base.ifPresent(clean ->
        error.hint(
            "nor is it for the base, which is " + describe(Identity.of(clean.bytes()), call)));
    if (CopierHeader.isIn(needed.size())) {
      error.hint("its author's ROM had a copier header, and the usual ones were tried");
    }
    return error
        .hint(
            "to merge it into a ROM with edits of its own, give the one that it needs with --base")
        .detail("needs", needed);
  }

  static Optional<String> release(Identity rom, Call call) {
    return call.services(Game.class).stream()
        .flatMap(game -> game.cleanRelease(rom.size(), rom.crc32()).stream())
        .findFirst();
  }

  private static String describe(Identity rom, Call call) {
    return release(rom, call)
        .map(release -> "the clean %s game (%s)".formatted(release, rom))
        .orElse("a ROM of " + rom);
  }

  /// Written over edited data, an IPS patch would garble it. So it goes on the base if there is
  /// one, unless its checksum shows that it was made for the ROM itself or an earlier patch's
  /// result.
  private Fit fit(String name, Ips patch) {
    RomFile base = CleanBase.find(options.base, call).orElse(rom);
    IpsReading onBase =
        IpsReading.choose(patch, name, rom.with(base.bytes()), options.header, call);
    IpsReading onRom = onBase.source().equals(rom.bytes()) ? onBase : onBase.on(rom, patch);
    Stream<IpsReading> onResults =
        results.reversed().stream().map(result -> onBase.on(result, patch));
    if (changesNothing(onBase, patch)) {
      // It may turn another patch off.
      return Stream.concat(onResults, Stream.of(onRom))
          .filter(reading -> !changesNothing(reading, patch))
          .findFirst()
          .map(reading -> turningOff(name, reading))
          .orElseGet(() -> applied(onBase));
    }
    Optional<IpsReading> onEarlier =
        onBase.isConfirmed()
            ? Optional.empty()
            : onResults.filter(IpsReading::isConfirmed).findFirst();
    if (onEarlier.isEmpty() && !turnedOff && changesNothing(onRom, patch)) {
      return applied(onBase);
    }
    boolean forRom = options.base == null && !onBase.isConfirmed() && onRom.isConfirmed();
    return fit(name, onEarlier.orElse(forRom ? onRom : onBase));
  }

  private Fit applied(IpsReading onBase) {
    results.add(rom.with(onBase.target()));
    return new Applied();
  }

  /// With no base to go on, nothing tells the other patch's bytes from what has been added since.
  private Fit turningOff(String name, IpsReading reading) {
    String harm;
    if (reading.cutsData()) {
      harm = "would cut off the end of the ROM, which is not blank";
    } else if (!reading.isConfirmed()
        && (reading.changesEntries(call) || reading.damage(call).isPresent())) {
      harm = "could garble the data that has been edited since";
    } else {
      turnedOff = true;
      return fit(name, reading);
    }
    return new WrongSource(
        new UserError("%s changes nothing in the base, and %s".formatted(name, harm))
            .hint("to write it straight on the ROM, apply it alone and name the ROM with --base"));
  }

  private Fit fit(String name, IpsReading reading) {
    if (!reading.isRom()) {
      return new WrongSource(
          new UserError(
              name + " would destroy the cartridge's header, so it seems to be for another ROM"));
    }
    if (!reading.isConfirmed()) {
      reading
          .damage(call)
          .map(fault -> "afterwards, " + fault)
          .or(() ->
              Optional.of("the checksum that it writes is wrong here")
                  .filter(_ -> reading.setsChecksum()))
          .ifPresent(
              sign -> call.warn(name + " may be for another ROM, which IPS cannot check: " + sign));
    }
    String note =
        "%s is taken to be for a ROM %s: %s.".formatted(name, reading.kind(), reading.why());
    return new Fits(new Hack(name, reading.source(), reading.target(), List.of(note)));
  }

  /// Edits since it was applied have given the ROM another checksum.
  private static boolean changesNothing(IpsReading reading, Ips patch) {
    Ranges changed = reading.source().differences(reading.target());
    boolean onlyChecksum = patch.writes().size() <= Header.CHECKSUM.size();
    return !patch.writes().isEmpty()
        && reading.source().size() == reading.target().size()
        && (onlyChecksum ? changed : changed.minus(Header.CHECKSUM)).isEmpty();
  }
}
