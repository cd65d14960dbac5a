package z3ed.policy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.EntryPattern;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.Rule;
import z3ed.api.workspace.Workspace;
import z3ed.api.workspace.YamlValue;

/// `forbidden_entries`, or if `allowed`, `allowed_entries`.
record Entries(List<EntryPattern> patterns, boolean allowed) implements Rule {
  static Entries of(YamlValue list, boolean allowed) {
    return new Entries(
        list.list().stream().map(item -> new EntryPattern(item.text().replace("$", "0x"))).toList(),
        allowed);
  }

  @Override
  public List<String> objections(Candidate write, Call call) {
    List<Change> against =
        write.changes().stream()
            .filter(change -> EntryPattern.anyMatches(patterns, change.entry()) != allowed)
            .toList();
    if (!against.isEmpty()) {
      Change first = against.getFirst();
      return List.of(
          "%s may not change: %s%s"
              .formatted(
                  first.entry(),
                  first.summary(),
                  against.size() > 1 ? ", and %d more".formatted(against.size() - 1) : ""));
    }
    // Entries that no codec can read show as raw changes, which may then be the forbidden ones.
    if (!allowed && write.changes().stream().map(Change::entry).anyMatch(Change.RAW::equals)) {
      for (RomBytes rom : List.of(write.before(), write.after())) {
        List<EntryPattern> unseen =
            unmatched(call.service(Workspace.class).fingerprints(rom, call).keySet());
        if (!unseen.isEmpty()) {
          throw new UserError(
              "raw bytes change, and no entry '%s' can be read to compare"
                  .formatted(unseen.getFirst()));
        }
      }
    }
    List<String> mistyped = allowed ? List.of() : mistyped(write.after(), call);
    if (!mistyped.isEmpty()) {
      throw new UserError(mistyped.getFirst());
    }
    return List.of();
  }

  /// None is known to be, if a codec cannot list its entries.
  private List<String> mistyped(RomBytes bytes, Call call) {
    Rom rom = call.service(Workspace.class).open(bytes, call);
    var paths = new ArrayList<String>();
    try {
      for (RomCodec<?> codec : call.services(RomCodec.class)) {
        rom.keys(codec.type()).forEach(key -> paths.add(key.path()));
      }
    } catch (UserError _) {
      return List.of();
    }
    return unmatched(paths).stream()
        .map("'%s' names no entry of this ROM; `z3ed entry list` shows the paths"::formatted)
        .toList();
  }

  private List<EntryPattern> unmatched(Collection<String> paths) {
    return patterns.stream()
        .filter(
            pattern -> !pattern.matches(Change.RAW) && paths.stream().noneMatch(pattern::matches))
        .toList();
  }

  @Override
  public List<String> remarks(Call call) {
    if (patterns.isEmpty()) {
      return List.of("no entry is listed, so it can match nothing");
    } else if (call.currentRom().isEmpty()) {
      return List.of("with no ROM, the names of its entries were not checked; add --rom");
    }
    return mistyped(call.romFile().bytes(), call);
  }
}
