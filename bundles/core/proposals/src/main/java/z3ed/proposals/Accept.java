package z3ed.proposals;

import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;
import z3ed.api.rom.Transaction;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.PreferOption;
import z3ed.api.workspace.Proposals.Status;
import z3ed.api.workspace.Workspace;

@Verb("agent accept")
@Command(
    description =
        "Merge a proposal into its ROM as that is now. A clash with a later edit exits with 3.",
    footer = {
      "",
      "With --output it writes a copy to try in an emulator, and the proposal stays pending."
    })
public final class Accept implements Action<Outcome> {
  @Mixin Which which;

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = "For a proposal made by yaze: the ROM that it started from.")
  @Nullable InputFile base;

  @Option(
      names = "--entry",
      paramLabel = "ENTRY",
      description =
          "Take only the changes in this entry or folder, such as overworld/map/5. May be repeated. The rest becomes a new proposal.")
  List<String> entries = List.of();

  @Option(
      names = "--expect",
      paramLabel = "SHA256",
      description =
          "Write nothing unless the ROM, without a copier header, would get this SHA-256: that of the copy that you tried, say.")
  @Nullable String expected;

  @Mixin PreferOption prefer;

  @Mixin EditOptions options;

  static Optional<RomBytes> baseOf(Proposal proposal, @Nullable InputFile given) {
    if (given != null && !proposal.isYazes()) {
      throw UserError.usage("%s keeps its own base, so leave out --base".formatted(proposal.id()));
    }
    return given != null ? Optional.of(given.rom().bytes()) : proposal.base();
  }

  @Override
  public Outcome run(Invocation caller) {
    String id = which.required(caller);
    Store store = Store.of(caller);
    return store.exclusively(() -> accept(store.get(id), caller));
  }

  private void requireExpected(Transaction tx) {
    if (expected == null) {
      return;
    }
    // The checksum is set afterwards, unless nothing changes.
    RomBytes merged = tx.bytes();
    if (Stream.of(merged, RomBytes.withChecksum(merged.toArray()))
        .map(RomBytes::sha256)
        .noneMatch(expected::equalsIgnoreCase)) {
      throw new UserError(
              UserError.Kind.CONFLICT, "the result is not the one expected, so nothing was written")
          .hint("the ROM or the proposal has changed since, so review it again");
    }
  }

  /// A proposal may have been accepted into another ROM than the one that is asked about.
  private static String wayBack(Proposal accepted, Invocation anyRom) {
    Invocation caller = Which.forRomOf(accepted, anyRom);
    return caller
        .currentRom()
        .filter(Files::exists)
        .filter(_ -> !caller.service(Workspace.class).history(caller).hasAccepted(accepted.id()))
        .map(rom ->
            "no step of %s has it; if it went into another ROM, `z3ed rom merge --theirs FILE` brings that ROM's changes here"
                .formatted(rom.getFileName()))
        .orElse("if it was undone, `z3ed history reapply STEP` brings it back");
  }

  private Outcome accept(Proposal proposal, Invocation anyRom) {
    Status status = proposal.status(anyRom);
    if (status != Status.PENDING) {
      var error = new UserError("%s is already %s".formatted(proposal.id(), status));
      throw status == Status.ACCEPTED ? error.hint(wayBack(proposal, anyRom)) : error;
    }
    RomBytes before =
        baseOf(proposal, base)
            .orElseThrow(() ->
                UserError.usage(
                        "yaze made %s and recorded no base, so accepting it needs --base"
                            .formatted(proposal.id()))
                    .hint("name a copy of the ROM as it was when the proposal was made"));

    Invocation caller = Which.forRomOf(proposal, anyRom);
    if (anyRom.namedRom().isEmpty() && !Files.exists(caller.requireRom())) {
      throw new UserError("the proposal's ROM %s is gone".formatted(caller.requireRom()))
          .hint("if it has moved, name it with --rom");
    }
    Workspace workspace = caller.service(Workspace.class);
    var portion = Portion.of(before, proposal.result(), entries, caller);
    RomBytes after = portion.taken();
    if (options.inPlace()) {
      // After a crash and a renaming, only the history under the new name knows.
      if (workspace.history(caller).hasAccepted(proposal.id())) {
        proposal.review(Status.ACCEPTED);
        throw new UserError("%s is already accepted".formatted(proposal.id()));
      }
      proposal.beginAccepting(caller.requireRom());
    }
    var intent =
        new Workspace.Intent(
            "accept %s: %s".formatted(proposal.id(), proposal.prompt()), proposal.id());
    Outcome outcome =
        workspace.edit(
            caller,
            options,
            intent,
            tx -> {
              if (tx.bytes().equals(before) && !portion.leavesRest()) {
                proposal.notes().forEach(tx::note);
              }
              tx.merge(before, after, prefer.checked());
              requireExpected(tx);
              proposal.files().forEach(file -> tx.note("Its file stays at " + file));
            });
    if (!options.inPlace()) {
      return outcome;
    }
    try {
      outcome =
          portion.leavesRest() ? outcome.withNote(portion.proposeRest(proposal, caller)) : outcome;
      proposal.review(Status.ACCEPTED);
    } catch (UserError e) {
      caller.warn("the ROM is written, but its proposals are not up to date: " + e.getMessage());
    }
    return outcome;
  }
}
