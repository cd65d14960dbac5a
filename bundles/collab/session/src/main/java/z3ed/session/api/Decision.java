package z3ed.session.api;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/// Who decides a shared proposal.
public enum Decision {
  HOST,
  MAJORITY,
  ALL;

  /// The one that is written as `word`.
  public static Optional<Decision> named(String word) {
    return Stream.of(values()).filter(known -> known.toString().equals(word)).findFirst();
  }

  /// Who is the host after someone has come or gone: the `former` one while they are a member, and
  /// then the longest-standing of `members`, who are in the order of joining. Empty if there is
  /// none.
  public static String host(String former, Collection<String> members) {
    return members.contains(former) ? former : members.stream().findFirst().orElse("");
  }

  /// Whether the proposal is accepted, or nothing while that is open. Only the votes of `members`
  /// count.
  public Optional<Boolean> verdict(
      Map<String, Boolean> votes, Collection<String> members, String host) {
    if (this == HOST) {
      return Optional.ofNullable(votes.get(host));
    }
    long yes = members.stream().filter(name -> votes.getOrDefault(name, false)).count();
    long no = members.stream().filter(name -> !votes.getOrDefault(name, true)).count();
    int needed = this == ALL ? Math.max(1, members.size()) : members.size() / 2 + 1;
    return yes >= needed
        ? Optional.of(true)
        : no > 0 && members.size() - no < needed ? Optional.of(false) : Optional.empty();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
