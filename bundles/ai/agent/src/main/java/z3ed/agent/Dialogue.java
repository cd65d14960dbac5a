package z3ed.agent;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.agent.api.Chat;
import z3ed.agent.api.Companion;
import z3ed.agent.api.Effort;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Message;
import z3ed.api.ai.Spending;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Workspace;

/// The [Chat]. It takes over what an [Errand] has done only once all of that has succeeded.
final class Dialogue implements Chat {
  /// About 1,300 tokens, so that a small model has room for a dozen results.
  private static final int PAGE = 4_000;

  private final Options options;
  private final Pages pages = new Pages(PAGE);
  private Transcript transcript;
  private Gathering gathering = Gathering.NONE;
  private Spending spending = Spending.none("");
  private boolean resumed;

  /// Whether the last message ended with a question, so that the next belongs to the same request.
  private boolean asked;

  Dialogue(Options options, Transcript transcript) {
    this.options = options;
    this.transcript = transcript;
    resumed = !transcript.messages().isEmpty();
  }

  @Override
  public Effort send(Invocation caller, Message.User message, Listener listener) {
    AIService provider =
        options.provider() != null ? options.provider() : ProviderOptions.chosen(caller);
    Gathering open = gathering.stillOpen(caller);
    if (asked && open.state() == null && gathering.proposal() == null) {
      open = gathering.onlyWords();
    }
    Sandbox sandbox = open.sandbox(caller, options.mayExpand());
    Sandbox.State before = sandbox.state();
    List<Companion> companions =
        options.accompanied() && provider.usesTools()
            ? caller.services(Companion.class)
            : List.of();
    var errand =
        new Errand(caller, provider, sandbox, companions, listener, pages, !options.proposes());
    boolean reset = resumed || (gathering.proposal() != null && open.proposal() == null);
    Transcript told;
    try {
      told = errand.run(transcript.handedTo(provider.name()), message, reset);
    } finally {
      spending = spending.plus(errand.spent());
      if (!errand.spent().model().isEmpty()) {
        Ledger.add(caller, errand.spent());
      }
    }
    Gathering now =
        open.after(
            sandbox.state(), message.text(), errand.commands(), errand.log(), errand.spent());
    // Work that waits for an answer is half a plan.
    gathering =
        options.proposes() && errand.question() == null ? now.propose(caller, errand.notes()) : now;
    transcript = told;
    resumed = false;
    asked = errand.question() != null;
    return effort(
        caller,
        message,
        errand,
        before,
        Objects.equals(gathering.proposal(), open.proposal()) ? null : gathering.proposal());
  }

  private Effort effort(
      Invocation caller,
      Message.User message,
      Errand errand,
      Sandbox.State before,
      Proposals.@Nullable Stored proposal) {
    Sandbox.State now = requireNonNull(gathering.state());
    boolean worked = proposal != null || (errand.question() == null && !now.equals(before));
    RomBytes base = worked ? now.base().bytes() : now.result();
    List<String> files =
        proposal != null
            ? proposal.files().stream().map(Path::toString).toList()
            : worked ? List.copyOf(now.files().keySet()) : List.of();
    return new Effort(
        message.text(),
        errand.spent().provider(),
        errand.said(),
        errand.commands(),
        errand.answers(),
        worked ? caller.service(Workspace.class).diff(base, now.result(), caller) : List.of(),
        base.differences(now.result()).size(),
        Stream.concat(worked ? now.notes().stream() : Stream.empty(), errand.notes().stream())
            .toList(),
        files,
        !options.proposes(),
        errand.question(),
        errand.spent(),
        proposal == null ? null : proposal.id());
  }

  @Override
  public List<Message> messages() {
    return transcript.messages();
  }

  @Override
  public Optional<Sandbox.State> state() {
    return Optional.ofNullable(gathering.state());
  }

  @Override
  public Spending spending() {
    return spending;
  }

  @Override
  public JsonNode saved() {
    return transcript.json();
  }

  @Override
  public void end(Invocation caller) {
    if (!options.accompanied() || spending.model().isEmpty() || messages().isEmpty()) {
      return;
    }
    for (Companion companion : caller.services(Companion.class)) {
      try {
        companion.ended(caller, messages());
      } catch (UserError e) {
        // The work itself has succeeded.
        caller.warn(e.getMessage());
      }
    }
  }
}
