package z3ed.api.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.RomBytes;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.api.rom.Usage;

/// Opens, compares and writes ROMs, with the codecs and policies that are present at the time.
@ProviderType
@SuppliedBy("workspace")
public interface Workspace {
  /// As [RomFile#read], and quicker for a ROM that was opened lately.
  RomFile read(Path file, Call call);

  Rom open(RomBytes rom, Call call);

  /// Edits in memory, with no lock and no file.
  Draft draft(RomBytes base, Call call, boolean mayExpand);

  /// Keeps edits of `copy`, a ROM in a folder of its own, out of the bytes that the assembly of the
  /// call's ROM owns.
  void fenceLike(Call call, Path copy);

  /// Edits the caller's ROM under its lock. When this returns the file is wholly the new ROM, and
  /// the history can undo it; when it throws, or the process dies, it is wholly one or the other.
  Outcome edit(Invocation caller, EditOptions options, Intent intent, Consumer<Transaction> change);

  /// As [#edit], for a result that must be exactly these bytes, checksum included. No codec writes,
  /// and the game's limits are not checked; policies and the history apply as ever.
  Outcome replace(
      Invocation caller, EditOptions options, Intent intent, UnaryOperator<RomFile> result);

  /// Writes a ROM to `file`. What that replaces is kept in the file's history, and the sentence
  /// returned tells the user so.
  Optional<String> save(Invocation caller, Path file, RomFile rom, String description);

  /// What the policies would say if accepting a proposal turned the caller's ROM into `result`.
  /// Nothing, and `result` is not asked for, where there are no policies.
  Optional<Verdict> judge(Invocation caller, String proposalId, Supplier<RomBytes> result);

  /// As [#judge], had a person approved the proposal.
  Verdict judgeAsApproved(Invocation caller, String proposalId, RomBytes result);

  /// What the caller's policies say of a change that is made already.
  Verdict judge(Invocation caller, PolicyEvaluator.Candidate candidate);

  /// Puts a change to the caller's policies as a write would, asking and logging likewise, and
  /// writes nothing. Throws [UserError] unless it may go ahead, and returns their notes.
  List<String> admit(Invocation caller, EditOptions options, PolicyEvaluator.Candidate candidate);

  /// The history of the caller's ROM.
  RomHistory history(Invocation caller);

  /// What differs, by meaning. Moved data, growth and the checksum are no change.
  List<Change> diff(RomBytes before, RomBytes after, Call call);

  /// `before` with only those of the changes up to `after` that are in the `chosen` entries, by
  /// path. The raw changes are all chosen by [Change#RAW], or none. Throws [UserError] if that
  /// breaks a limit of the game which neither ROM does.
  RomBytes part(RomBytes before, RomBytes after, Predicate<String> chosen, Call call);

  /// As [#diff], by entry, with a summary, the bytes and pictures.
  Difference difference(RomBytes before, RomBytes after, Call call);

  /// Pictures of the entries that differ, before and after, with the changes outlined.
  default Picture drawDiff(RomBytes before, RomBytes after, Call call) {
    return difference(before, after, call).draw();
  }

  /// As [Difference#draw(ChangedEntry)], without listing the changes of all the other entries
  /// again.
  Optional<Difference.Pictures> drawDiff(
      RomBytes before, RomBytes after, ChangedEntry entry, Call call);

  /// Reads every entry, and reports those that cannot be read or break a limit of the game.
  List<Finding> validate(RomBytes rom, Call call);

  /// A checksum of each entry's content, by path. It does not change when data only moves.
  SortedMap<String, String> fingerprints(RomBytes rom, Call call);

  /// How full each codec's tables are, and expanded space.
  List<Usage> usage(RomBytes rom, Call call);

  /// Lets go of what it remembers of all but the latest ROM, for a process that has become idle.
  void rest();

  /// Why an edit is made, for the history.
  ///
  /// @param proposalId the proposal that it accepts
  record Intent(String description, @Nullable String proposalId) {}
}
