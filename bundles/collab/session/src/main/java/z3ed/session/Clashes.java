package z3ed.session;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import z3ed.api.Bytes;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.RomFile;
import z3ed.session.api.Seat;
import z3ed.session.api.Team.Pair;

/// The local proposals that keep a member's clashing edits, before the file loses them.
final class Clashes {
  private final Invocation caller;
  private final Seat seat;
  private final RomFile file;

  /// What clashed, by the id of the proposal.
  private final Map<String, String> kept = new LinkedHashMap<>();

  /// Those that no earlier round had made, and so hold nothing that the file lacks.
  private final List<String> made = new ArrayList<>();

  Clashes(Invocation caller, Seat seat, RomFile file) {
    this.caller = caller;
    this.seat = seat;
    this.file = file;
  }

  /// A round that crashed may have kept the same edit already.
  void keep(Pair edit, String clash) {
    Proposals proposals = caller.service(Proposals.class);
    String mark = Bytes.utf8(edit.before().sha256() + edit.after().sha256()).sha256();
    String prompt =
        "edits that clashed in session %s (%s)".formatted(seat.code(), mark.substring(0, 12));
    String id =
        proposals.list(caller).stream()
            .filter(old -> old.status() == Proposals.Status.PENDING && old.prompt().equals(prompt))
            .map(Proposals.Listed::id)
            .findFirst()
            .orElse(null);
    if (id == null) {
      var work =
          new Proposals.Work(
              prompt,
              null,
              List.of(),
              List.of("Clash: " + clash),
              List.of(),
              file.with(edit.before()),
              edit.after(),
              new TreeMap<>());
      id = proposals.create(caller, work).id();
      made.add(id);
    }
    kept.put(id, clash);
  }

  void withdraw() {
    made.forEach(id -> caller.service(Proposals.class).withdraw(caller, id));
  }

  Set<String> ids() {
    return kept.keySet();
  }

  List<String> notes() {
    return kept.entrySet().stream()
        .map(each ->
            "Your edits clash, and are kept as %s: %s".formatted(each.getKey(), each.getValue()))
        .toList();
  }
}
