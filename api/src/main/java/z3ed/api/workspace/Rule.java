package z3ed.api.workspace;

import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ConsumerType;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.UserError;
import z3ed.api.command.Call;

/// One rule of a policy file.
@ConsumerType
public interface Rule {
  /// A sentence for each way in which the write breaks it. Throws [UserError] if it cannot tell.
  List<String> objections(PolicyEvaluator.Candidate candidate, Call call);

  /// What `policy check` should point out, such as that the rule can match nothing.
  default List<String> remarks(Call call) {
    return List.of();
  }

  /// Makes the rules of one `type`.
  @ConsumerType
  interface Type {
    /// Called for each item of a policy's `rules`, or with the policy itself if it has none. A key
    /// that it does not ask for is reported as unknown.
    Rule read(Settings settings);
  }

  /// A value in a policy file. Each method throws a [UserError] that names the file and line if the
  /// value is of another kind.
  @ProviderType
  interface Settings {
    Optional<Settings> find(String key);

    Settings get(String key);

    /// The elements of a list. Any other value is a list of itself.
    List<Settings> items();

    String text();

    /// Decimal, `0x1F` or `$1F`, from 0 to `most`.
    int number(int most);

    /// An error at this value's line, to be thrown.
    UserError mistake(String message);
  }
}
