package z3ed.policy;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.Ranges;
import z3ed.api.command.Call;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.Rule;
import z3ed.api.workspace.YamlValue;

/// `change_constraint`: how much a write may change, and where.
final class ChangeConstraint implements Rule {
  private static final int LAST_BANK = 0xFF;

  private final List<Rule> limits = new ArrayList<>();

  ChangeConstraint(YamlValue settings) {
    for (String key : List.of("max_bytes_changed", "max_bytes")) {
      settings
          .at(key)
          .map(ChangeConstraint::count)
          .ifPresent(most -> limits.add((write, _) -> bytes(write, most)));
    }
    settings
        .at("max_changes")
        .map(ChangeConstraint::count)
        .ifPresent(most ->
            limits.add((write, _) -> over(write.changes().size(), most, "makes", "change")));
    settings
        .at("max_commands_executed")
        .map(ChangeConstraint::count)
        .ifPresent(
            most -> limits.add((write, _) -> over(commands(write), most, "took", "command")));
    settings
        .at("allowed_banks")
        .ifPresent(banks ->
            limits.add(
                new Banks(
                    banks.list().stream()
                        .map(bank -> bank.location(bank.text(), LAST_BANK))
                        .toList())));
    settings
        .at("forbidden_ranges")
        .ifPresent(ranges -> limits.add(ForbiddenRanges.of(ranges.list())));
    settings.at("forbidden_entries").ifPresent(entries -> limits.add(Entries.of(entries, false)));
    settings.at("allowed_entries").ifPresent(entries -> limits.add(Entries.of(entries, true)));
    settings.requireNoMore();
    if (limits.isEmpty()) {
      throw settings.mistake("this sets no limit, such as `max_bytes_changed`");
    }
  }

  private static int count(YamlValue value) {
    return value.number(Integer.MAX_VALUE);
  }

  /// A direct edit is one command.
  static int commands(Candidate write) {
    return write.proposal() == null ? 1 : write.proposal().commands();
  }

  private static List<String> over(int count, int most, String verb, String noun) {
    return count > most
        ? List.of("it %s %s, and the limit is %d".formatted(verb, Numbers.count(count, noun), most))
        : List.of();
  }

  private static List<String> bytes(Candidate write, int most) {
    int changed = write.bytes().changed().size();
    return changed > most
        ? List.of(
            "it changes %s, %d of them only moved data, and the limit is %d"
                .formatted(Numbers.count(changed, "byte"), write.bytes().moved().size(), most))
        : List.of();
  }

  @Override
  public List<String> objections(Candidate write, Call call) {
    return limits.stream().flatMap(limit -> limit.objections(write, call).stream()).toList();
  }

  @Override
  public List<String> remarks(Call call) {
    return limits.stream().flatMap(limit -> limit.remarks(call).stream()).toList();
  }

  private record Banks(List<Integer> allowed) implements Rule {
    @Override
    public List<String> objections(Candidate write, Call call) {
      Ranges outside =
          write
              .bytes()
              .changed()
              .minus(allowed.stream().map(Banks::offsets).reduce(Ranges.NONE, Ranges::plus));
      return outside.isEmpty()
          ? List.of()
          : List.of(
              "it changes %s outside the allowed banks".formatted(Addresses.describe(outside)));
    }

    private static Ranges offsets(int bank) {
      return new Addresses(bank << 16, (bank << 16) | 0xFFFF).offsets();
    }

    @Override
    public List<String> remarks(Call call) {
      return allowed.stream()
          .filter(bank -> offsets(bank).isEmpty())
          .map("bank $%02X is RAM, so it can match nothing"::formatted)
          .toList();
    }
  }
}
