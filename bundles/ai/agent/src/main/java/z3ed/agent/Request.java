package z3ed.agent;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.UserError;
import z3ed.api.ai.AIService;
import z3ed.api.command.Invocation;

/// The arguments that `agent run` and `agent plan` share.
final class Request {
  private static final String DEFAULT_PROVIDER = "mock";

  @Parameters(arity = "0..*", paramLabel = "PROMPT", description = "The same as --prompt.")
  @Nullable List<String> words;

  @Option(
      names = "--prompt",
      paramLabel = "TEXT",
      description = "The change or question, in words.")
  @Nullable String option;

  @Option(
      names = "--ai-provider",
      paramLabel = "NAME",
      description = "Default: $YAZE_AI_PROVIDER, else mock, the offline planner.")
  @Nullable String provider;

  @Option(names = "--no-expand", description = "Fail rather than grow the ROM to make room.")
  boolean noExpand;

  @Option(
      names = "--sandbox",
      description = "Changes nothing: the agent always works in a sandbox.")
  boolean sandbox;

  String prompt() {
    String prompt =
        option != null ? option : String.join(" ", requireNonNullElse(words, List.of()));
    if (prompt.isBlank() || (option != null && words != null)) {
      throw UserError.usage("give one prompt, in quotes")
          .hint("for example: z3ed agent run \"Place a bush at 3,4\"");
    }
    return prompt;
  }

  AIService provider(Invocation caller) {
    String chosen = provider != null ? provider : caller.env().getOrDefault("YAZE_AI_PROVIDER", "");
    String name = chosen.isEmpty() ? DEFAULT_PROVIDER : chosen;
    List<AIService> all = caller.services(AIService.class);
    return all.stream()
        .filter(service -> service.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() ->
            new UserError("no plugin supplies the provider '%s'".formatted(name))
                .hint(
                    "those that are running: "
                        + all.stream().map(AIService::name).sorted().toList()));
  }
}
