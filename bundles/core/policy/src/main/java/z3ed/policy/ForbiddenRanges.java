package z3ed.policy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.SnesAddress;
import z3ed.api.command.Call;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.Rule;
import z3ed.api.workspace.YamlValue;

/// `forbidden_range`, and a constraint's `forbidden_ranges`.
record ForbiddenRanges(List<Forbidden> ranges) implements Rule {
  record Forbidden(Addresses addresses, @Nullable String reason) {}

  static ForbiddenRanges read(YamlValue settings) {
    return of(settings.at("ranges").map(YamlValue::list).orElse(List.of(settings)));
  }

  static ForbiddenRanges of(List<YamlValue> ranges) {
    return new ForbiddenRanges(
        ranges.stream()
            .map(range ->
                new Forbidden(
                    Addresses.read(range), range.at("reason").map(YamlValue::text).orElse(null)))
            .toList());
  }

  @Override
  public List<String> objections(Candidate write, Call call) {
    Ranges changed = write.bytes().changed();
    var objections = new ArrayList<String>();
    for (Forbidden range : ranges) {
      Ranges within = changed.intersect(range.addresses.offsets());
      if (!within.isEmpty()) {
        objections.add(
            "it changes %s in the forbidden range %s%s"
                .formatted(
                    Addresses.describe(within),
                    range.addresses,
                    range.reason == null ? "" : ": " + range.reason));
      }
    }
    return objections;
  }

  @Override
  public List<String> remarks(Call call) {
    return ranges.isEmpty()
        ? List.of("no range is listed, so it can match nothing")
        : ranges.stream()
            .map(Forbidden::addresses)
            .filter(addresses -> addresses.offsets().isEmpty())
            .map(ForbiddenRanges::notInRom)
            .toList();
  }

  private static String notInRom(Addresses addresses) {
    String remark =
        "the SNES addresses %s are not in the ROM, so they can match nothing".formatted(addresses);
    return addresses.last() >= 4 * RomBytes.MIB
        ? remark
        : "%s; if file offsets were meant, write %s-%s"
            .formatted(remark, SnesAddress.of(addresses.first()), SnesAddress.of(addresses.last()));
  }
}
