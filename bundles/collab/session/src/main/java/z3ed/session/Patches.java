package z3ed.session;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Preference;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.patch.Bps;
import z3ed.patch.Patch;
import z3ed.session.api.Team;

/// The patches that members exchange.
final class Patches {
  /// Well under what the game takes, however it is packed.
  private static final int LARGEST = RomBytes.MIB / 2;

  private Patches() {}

  /// Throws [UserError] if it would give away a ROM, as a patch between unrelated ones does.
  static Bytes between(RomBytes before, RomBytes after) {
    int common = Math.min(before.size(), after.size());
    if (before.resized(common).differences(after.resized(common)).size() > common / 2) {
      throw new UserError(
          "most of the ROM differs from the session's, so it is another ROM, and a ROM is never sent");
    }
    Bytes patch = Bps.create(before, after);
    if (patch.size() > LARGEST) {
      throw new UserError(
          "the edits make a patch of %s, over the limit of %s that keeps a ROM from being sent"
              .formatted(Numbers.size(patch.size()), Numbers.size(LARGEST)));
    }
    return patch;
  }

  /// Throws what [#between] would. Making a patch is slow, and a few bytes cannot be too many.
  static void requireSendable(RomBytes before, RomBytes after) {
    if (before.size() != after.size() || before.differences(after).size() > LARGEST / 64) {
      var _ = between(before, after);
    }
  }

  /// Nothing if it is damaged, as far as shows without its source.
  static Optional<Bps> read(Bytes patch) {
    try {
      return Patch.parse(patch) instanceof Bps bps ? Optional.of(bps) : Optional.empty();
    } catch (UserError _) {
      return Optional.empty();
    }
  }

  /// Throws [UserError] unless `patch` turns `before` into a ROM with exactly that hash.
  static RomBytes apply(Bytes patch, RomBytes before, String romHash) {
    if (!(Patch.parse(patch) instanceof Bps bps)) {
      throw new UserError("it is not a BPS patch");
    }
    RomBytes after = RomBytes.of(bps.apply(before));
    if (!after.sha256().equals(romHash)) {
      throw new UserError("its result does not have the hash that it promises");
    } else if (RomFile.recognise(after).filter(rom -> rom.copierHeader().size() == 0).isEmpty()) {
      throw new UserError("its result is not a ROM");
    }
    return after;
  }

  /// `onto`, with what changed in `edit`. Throws [UserError] for a clash.
  static RomBytes merge(Call call, RomBytes onto, Team.Pair edit, @Nullable Preference prefer) {
    if (edit.before().equals(onto)) {
      return edit.after();
    }
    Draft draft = call.service(Workspace.class).draft(onto, call, true);
    draft.merge(edit.before(), edit.after(), prefer);
    return draft.finish();
  }

  /// What clashed, if that is why a merge failed. Any other failure is thrown on.
  static String clash(UserError failure) {
    if (failure.kind() != UserError.Kind.CONFLICT) {
      throw failure;
    }
    return headline(
        Conflict.in(failure).stream().map(Conflict::summary).toList(), failure.getMessage());
  }

  /// The first of `lines`, and how many follow.
  static String headline(List<String> lines, String otherwise) {
    return Text.shortened(lines.isEmpty() ? otherwise : lines.getFirst(), 160)
        + (lines.size() > 1 ? " (and %d more)".formatted(lines.size() - 1) : "");
  }
}
