package z3ed.api.workspace;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.SuppliedBy;
import z3ed.api.ai.Spending;
import z3ed.api.command.Invocation;

/// Keeps edits that wait for a person's review.
@ProviderType
@SuppliedBy("proposals")
public interface Proposals {
  /// Stores a pending proposal for the caller's ROM, whole or not at all.
  Stored create(Invocation caller, Work work);

  /// Whether the proposal is there, and nobody has accepted or rejected it.
  boolean isPending(Invocation caller, String id);

  /// Removes a proposal that a newer one holds all of, unless it is no longer pending.
  void withdraw(Invocation caller, String id);

  /// Throws [UserError] if it is gone or damaged.
  Facts facts(Invocation caller, String id);

  /// Its ROM as accepting it now would leave it. Throws [UserError] for a conflict.
  RomBytes merged(Invocation caller, String id);

  /// Those of the caller's ROM, newest first, and then those that cannot be read.
  List<Listed> list(Invocation caller);

  /// A number that changes whenever a proposal comes, goes or is reviewed. It reads no file.
  long stamp(Invocation caller);

  /// Throws [UserError] if it is gone or damaged.
  Contents contents(Invocation caller, String id);

  /// Notes that a person was shown its changes or its log, as a policy may require.
  void wasShown(Invocation caller, String id, Review review);

  /// Where a proposal stands.
  enum Status {
    PENDING,
    ACCEPTED,
    REJECTED;

    /// As yaze reads it: by its start, in any letter case.
    public static Status read(String text) {
      String word = text.toLowerCase(Locale.ROOT);
      return word.startsWith("accept") ? ACCEPTED : word.startsWith("reject") ? REJECTED : PENDING;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /// A proposal in a list.
  ///
  /// @param status null if it cannot be read
  record Listed(String id, @Nullable Status status, Instant created, String prompt) {}

  /// All that there is to review. The parts are those of [Work].
  ///
  /// @param files their paths
  /// @param base null if yaze made it
  record Contents(
      String prompt,
      Status status,
      @Nullable Spending spending,
      List<String> commands,
      List<String> log,
      List<String> notes,
      List<String> files,
      @Nullable RomBytes base,
      RomBytes result) {}

  /// What policies may ask about a proposal.
  ///
  /// @param commands how many made it
  /// @param files how many it wrote besides the ROM
  /// @param reviews what a person has done with exactly its present result
  record Facts(String id, int commands, int files, Set<Review> reviews) {}

  /// What was asked and done.
  ///
  /// @param spending who chose the commands and what that took, or null for the user
  /// @param notes what the edits said beyond their changes
  /// @param files what the commands wrote, by name
  record Work(
      String prompt,
      @Nullable Spending spending,
      List<String> commands,
      List<String> log,
      List<String> notes,
      RomFile base,
      RomBytes result,
      SortedMap<String, Bytes> files) {}

  /// A command's result that may have made a proposal.
  interface Source {
    @Nullable String proposalId();
  }

  /// A proposal's id, and where its files are.
  record Stored(String id, List<Path> files) {}

  /// Tells of a new proposal, and the commands that a person runs next.
  static String announce(String id, String amount) {
    return """
    Proposed %s (%s). The ROM is as it was.
    Review it:  z3ed agent diff --proposal-id %s --image diff.png
    Accept it:  z3ed agent accept --proposal-id %s\
    """
        .formatted(id, amount, id, id);
  }
}
