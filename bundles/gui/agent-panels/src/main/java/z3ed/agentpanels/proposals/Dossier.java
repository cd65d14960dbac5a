package z3ed.agentpanels.proposals;

import java.util.List;
import java.util.stream.Stream;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Difference;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Workspace;

/// All that a person is shown of a proposal. If it can be accepted, `before` is the ROM's file and
/// `after` what would be written. Otherwise they are the proposal's own.
///
/// @param merged whether the ROM has changed since the proposal was made
record Dossier(
    Terms terms,
    Proposals.Contents contents,
    Prospect prospect,
    boolean merged,
    RomBytes before,
    RomBytes after,
    List<ChangedEntry> entries,
    int bytesChanged,
    List<String> notes) {

  /// Throws [UserError] if the proposal is gone or damaged.
  static Dossier read(Invocation caller, Terms terms) {
    Workspace workspace = caller.service(Workspace.class);
    Proposals.Contents contents = caller.service(Proposals.class).contents(caller, terms.id());
    RomBytes rom = caller.romFile().bytes();
    RomBytes base =
        terms.base() == null ? contents.base() : workspace.read(terms.base(), caller).bytes();
    Prospect prospect = Prospect.of(caller, terms, contents, base);
    RomBytes before = prospect instanceof Prospect.Ready || base == null ? rom : base;
    RomBytes after = prospect instanceof Prospect.Ready ready ? ready.result() : contents.result();
    Difference difference = workspace.difference(before, after, caller);
    return new Dossier(
        terms,
        contents,
        prospect,
        base != null && !base.equals(rom),
        before,
        after,
        difference.entries(),
        before.differences(after).size(),
        Stream.concat(contents.notes().stream(), difference.notes().stream()).toList());
  }

  /// Whether a person would see no difference. It spares comparing the changes one by one.
  boolean looksLike(Dossier other) {
    return terms.equals(other.terms)
        && contents.equals(other.contents)
        && prospect.equals(other.prospect)
        && before.equals(other.before);
  }

  String id() {
    return terms.id();
  }

  String prompt() {
    return contents.prompt();
  }

  /// `2 changes, 5 bytes`.
  String amount() {
    return Numbers.count(ChangedEntry.count(entries), "change")
        + ", "
        + Numbers.count(bytesChanged, "byte");
  }
}
