package z3ed.patch.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Header;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.patch.Ips;
import z3ed.patch.commands.PatchOptions.PatchHeader;

/// An IPS patch applied to a ROM, with its offsets taken to count a copier header or not. The patch
/// does not say which, and the wrong one shifts every write.
///
/// @param why the evidence for this reading
record IpsReading(
    boolean headered, RomBytes source, RomBytes target, boolean setsChecksum, String why) {
  private record Clue(String why, Predicate<IpsReading> holds) {}

  /// From the strongest. One counts only if it holds for just one of the two readings.
  private static final List<Clue> CLUES =
      List.of(
          new Clue("only then is the checksum that it writes right", IpsReading::isConfirmed),
          new Clue("only then does the cartridge's header survive", IpsReading::isRom),
          new Clue("only then does it write a checksum and its complement", IpsReading::setsPair),
          new Clue("only then does it end the ROM at the end of a bank", IpsReading::endsAtBank));

  static IpsReading choose(Ips patch, String name, RomFile rom, PatchHeader given, Call call) {
    if (given != PatchHeader.AUTO) {
      return of(patch, rom, given == PatchHeader.YES).because("--patch-header says so");
    }
    boolean headered = rom.copierHeader().size() > 0;
    IpsReading usual = of(patch, rom, headered);
    IpsReading other = of(patch, rom, !headered);
    for (Clue clue : CLUES) {
      if (clue.holds.test(usual) != clue.holds.test(other)) {
        return (clue.holds.test(usual) ? usual : other).because(clue.why);
      }
    }
    if (usual.damage(call).isPresent() && other.damage(call).isEmpty()) {
      throw new UserError(
              "%s may have been made for a ROM %s: only then does the game's data stay readable"
                  .formatted(name, other.kind()))
          .hint(
              "nothing else in it tells, so say which with --patch-header yes or --patch-header no");
    }
    return usual.because(
        "nothing in it tells, and so is this ROM; --patch-header %s says otherwise"
            .formatted(headered ? "no" : "yes"));
  }

  private static IpsReading of(Ips patch, RomFile rom, boolean headered) {
    int shift = headered ? CopierHeader.SIZE : 0;
    Bytes made = patch.apply(Bytes.EMPTY.resized(shift).concat(rom.bytes()));
    Range checksum = Range.sized(shift + Header.CHECKSUM.start(), Header.CHECKSUM.size());
    return new IpsReading(
        headered,
        rom.bytes(),
        CopierHeader.strip(made, shift),
        patch.writes().overlaps(checksum),
        "");
  }

  private IpsReading because(String evidence) {
    return new IpsReading(headered, source, target, setsChecksum, evidence);
  }

  /// The same reading, on another ROM.
  IpsReading on(RomFile rom, Ips patch) {
    return of(patch, rom, headered).because(why);
  }

  String kind() {
    return (headered ? "with" : "without") + " a copier header";
  }

  boolean isRom() {
    return RomFile.recognise(target).filter(rom -> rom.copierHeader().size() == 0).isPresent();
  }

  private boolean setsPair() {
    int at = Header.CHECKSUM.start();
    return setsChecksum && isRom() && (target.u16(at) ^ target.u16(at + 2)) == 0xFFFF;
  }

  /// The nearest that IPS comes to naming its source.
  boolean isConfirmed() {
    return setsPair() && new Header(target).checksumOk();
  }

  private boolean endsAtBank() {
    return target.size() != source.size() && target.size() % RomBytes.BANK == 0;
  }

  boolean cutsData() {
    return target.size() < source.size()
        && !source.isBlank(new Range(target.size(), source.size()));
  }

  boolean changesEntries(Call call) {
    return call.service(Workspace.class).diff(source, target, call).stream()
        .anyMatch(change -> !change.entry().equals(Change.RAW));
  }

  /// The first fault in the game's data that the source did not have.
  Optional<Finding> damage(Call call) {
    Workspace workspace = call.service(Workspace.class);
    List<Finding> before = workspace.validate(source, call);
    return workspace.validate(target, call).stream()
        .filter(
            finding -> finding.severity() == Finding.Severity.FAULT && !before.contains(finding))
        .findFirst();
  }
}
