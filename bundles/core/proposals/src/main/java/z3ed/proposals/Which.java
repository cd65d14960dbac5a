package z3ed.proposals;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;

/// The arguments that name a proposal.
final class Which {
  @Parameters(arity = "0..1", paramLabel = "ID", description = "The same as --proposal-id.")
  @Nullable String positional;

  @Option(
      names = "--proposal-id",
      paramLabel = "ID",
      description = "The proposal, as `agent list` shows it.")
  @Nullable String option;

  Optional<String> given() {
    if (positional != null && option != null) {
      throw UserError.usage("name the proposal once");
    }
    return Optional.ofNullable(option != null ? option : positional);
  }

  /// Only looking may default to the latest: what is accepted must be what was reviewed.
  String required(Invocation caller) {
    return given()
        .orElseThrow(() -> {
          var error = UserError.usage("name the proposal with --proposal-id");
          Store.of(caller)
              .latestPending(caller)
              .ifPresent(latest ->
                  error.hint(
                      "the latest pending one is %s: %s".formatted(latest.id(), latest.prompt())));
          return error.hint("`z3ed agent list` shows them");
        });
  }

  /// The call, turned to the proposal's own ROM unless `--rom` names another.
  static Invocation forRomOf(Proposal proposal, Invocation caller) {
    return caller
        .namedRom()
        .or(() -> new Whereabouts(caller).romOf(proposal))
        .map(caller::withRom)
        .orElse(caller);
  }
}
