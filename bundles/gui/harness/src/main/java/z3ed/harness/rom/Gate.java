package z3ed.harness.rom;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Review;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Workbench;

/// What every change to the ROM goes through. It becomes a proposal, unless the workbench allows
/// direct writes: then it is an edit of the working copy, to undo or save like any other.
record Gate(Workbench workbench) {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  record Submission(
      String description,
      String username,
      Write.@Nullable OfBytes writeBytes,
      Write.@Nullable OfOverworldTile overworldTile,
      Write.@Nullable OfDungeonTile dungeonTile) {}

  record WhichProposal(String proposalId) {}

  /// @param proposalId null if it was done at once, or changes nothing
  record Written(boolean success, @Nullable String proposalId) {}

  record Standing(String proposalId, String status, int approvalCount, int rejectionCount) {}

  /// Changes a sandbox, and returns the command that stands for that.
  interface Change {
    String apply(Sandbox sandbox, Job job);

    /// Whether it means the same for the saved ROM as for the one that is shown.
    default boolean suits(Rom saved, Rom shown) {
      return false;
    }
  }

  Written write(Write write) {
    return pass(write.summary(), write.requireApproval(), changeBy(write));
  }

  Written submit(Submission submission) {
    List<Write> writes =
        Stream.<@Nullable Write>of(
                submission.writeBytes(), submission.overworldTile(), submission.dungeonTile())
            .<Write>flatMap(Stream::ofNullable)
            .toList();
    if (writes.size() != 1) {
      throw UserError.usage("give one of write_bytes, overworld_tile and dungeon_tile");
    }
    Write write = writes.getFirst();
    String what = submission.description().isBlank() ? write.summary() : submission.description();
    Written written = pass(signed(what, submission.username()), true, changeBy(write));
    if (written.proposalId() == null) {
      throw new UserError("the ROM holds that already, so there is nothing to propose");
    }
    return written;
  }

  static String signed(String text, String username) {
    return username.isBlank() ? text : "%s (by %s)".formatted(text, username);
  }

  private static Change changeBy(Write write) {
    return new Change() {
      @Override
      public String apply(Sandbox sandbox, Job job) {
        Rom before = job.rom();
        List<String> command = write.command(before);
        var _ = sandbox.run(command);
        Invocation caller = job.caller();
        write.requireDone(
            before, caller.service(Workspace.class).open(sandbox.state().result(), caller));
        return Words.join(command);
      }

      @Override
      public boolean suits(Rom saved, Rom shown) {
        var _ = write.command(shown);
        return write.findsSame(shown, saved);
      }
    };
  }

  Written pass(String summary, boolean needsApproval, Change change) {
    // A preview may hold what the ROM does not, and then the write would seem to be done already.
    if (workbench.isPreviewing()) {
      throw new UserError("a preview is showing, so the ROM takes no write")
          .hint("end the preview first");
    }
    if (needsApproval || !workbench.launch().directWrites()) {
      return workbench.read(job -> propose(summary, change, job)).await();
    }
    var _ = workbench.edit(Text.oneLine(summary), job -> change.apply(job.sandbox(), job)).await();
    // The views follow.
    var _ = workbench.awaitIdle(PATIENCE);
    return new Written(true, null);
  }

  /// It starts from the saved ROM, so that accepting it moves no other data. Where the unsaved
  /// edits are in its way, it starts from what the client has read. Either way it holds none of
  /// them.
  private static Written propose(String summary, Change change, Job job) {
    Invocation caller = job.caller();
    RomFile saved = job.sandbox().state().base();
    Rom shown = job.rom();
    RomFile seen =
        change.suits(caller.service(Workspace.class).open(saved.bytes(), caller), shown)
            ? saved
            : saved.with(shown.bytes());
    Sandbox sandbox = caller.sandbox(true);
    sandbox.restore(new Sandbox.State(seen, seen.bytes(), List.of(), new TreeMap<>()));
    String command = change.apply(sandbox, job);
    Sandbox.State after = sandbox.state();
    if (after.isUntouched()) {
      return new Written(true, null);
    }
    var work =
        new Proposals.Work(
            summary,
            null,
            List.of(command),
            List.of("Asked for through the harness.", "Command: " + command),
            after.notes(),
            seen,
            after.result(),
            after.files());
    return new Written(true, caller.service(Proposals.class).create(caller, work).id());
  }

  Standing status(WhichProposal which) {
    return workbench.read(job -> status(which.proposalId(), job)).await();
  }

  private static Standing status(String id, Job job) {
    JsonNode listed =
        job.command("agent", "list", "--all")
            .path("proposals")
            .valueStream()
            .filter(proposal -> proposal.path("id").asText().equals(id))
            .findFirst()
            .orElseThrow(
                () -> Refusal.NOT_FOUND.because("there is no proposal '%s'".formatted(id)));
    return switch (listed.path("status").asText()) {
      case "accepted" -> new Standing(id, "applied", 1, 0);
      case "rejected" -> new Standing(id, "rejected", 0, 1);
      default ->
          job.caller()
                  .service(Proposals.class)
                  .facts(job.caller(), id)
                  .reviews()
                  .contains(Review.APPROVAL)
              ? new Standing(id, "approved", 1, 0)
              : new Standing(id, "pending", 0, 0);
    };
  }
}
