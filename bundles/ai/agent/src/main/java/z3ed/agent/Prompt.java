package z3ed.agent;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;

/// What a model is told first.
final class Prompt {
  static final Setting VERSION =
      Setting.of(
              "agent.prompt_version",
              "v1 is reactive, v2 has strict output, v3 is proactive.",
              "v3",
              "Z3ED_PROMPT_VERSION")
          .checkedBy((_, caller) -> version(caller));

  /// Of the system prompt and the first tools together. At three characters a token, which is few
  /// even for JSON, it is 4,000 tokens.
  static final int BUDGET = 12_000;

  private Prompt() {}

  private static String version(Call call) {
    String version = call.setting(VERSION).orElseThrow().toLowerCase(Locale.ROOT);
    if (!version.matches("v[123]")) {
      throw UserError.usage("there is no prompt version '%s'".formatted(version))
          .hint("Z3ED_PROMPT_VERSION and the setting agent.prompt_version take v1, v2 or v3");
    }
    return version;
  }

  static String system(Call call, List<String> verbs) {
    String version = version(call);
    String resources =
        verbs.stream().map(verb -> verb.split(" ", 2)[0]).distinct().collect(joining(", "));
    return Text.resource(Prompt.class, "prompt.txt")
        + "- There are commands for: "
        + resources
        + ".\n\n"
        + Text.resource(Prompt.class, "prompt-" + version + ".txt");
  }
}
