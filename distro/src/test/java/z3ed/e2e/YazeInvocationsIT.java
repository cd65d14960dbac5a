package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.Words;

/// The command lines of yaze's design documents, as they are written there.
class YazeInvocationsIT extends Walkthrough {
  private static final Page LINES = Page.at("distro/src/test/yaze-invocations.md");

  @Test
  void eachWorksOrFailsAsRecorded() {
    require("tmux");
    require("Xvfb");
    ok("demo .");
    sh(
        """
        mkdir -p assets docs/api tmp
        for copy in zelda3.sfc zelda3_modified.sfc assets/zelda3.sfc; do cp demo.sfc $copy; done
        """);
    env.put("Z3ED_ROM", "zelda3.sfc");
    try (var gemini =
            new FakeGemini()
                .reply(
                    "STOP",
                    "{\"functionCall\":{\"name\":\"rom_validate\",\"args\":{}},\"thoughtSignature\":\"c2ln\"}")
                .reply("STOP", "{\"text\":\"It is sound.\"}");
        var claude =
            new FakeClaude()
                .reply(
                    "tool_use",
                    "",
                    "run_command",
                    "{\"command\":\"dungeon export-room --room 5 --to room.yaml\"}")
                .reply("end_turn", "Exported.")) {
      env.putAll(gemini.env());
      env.putAll(claude.env());
      env.remove("YAZE_AI_PROVIDER");
      follow(LINES);
    }
    assertThat(ollama.requests.stream().map(request -> request.path("model").asText()))
        .contains("qwen2.5-coder:7b", "llama3:70b");
  }

  @Test
  void thePageForYazeUsersShowsJustThoseThatFail() {
    assertThat(failing(Page.at("docs/from-yaze.md")))
        .isNotEmpty()
        .containsExactlyInAnyOrderElementsOf(failing(LINES));
  }

  private static List<String> failing(Page page) {
    return page.blocks().stream()
        .filter(block -> block.tags().contains("run"))
        .flatMap(block -> block.examples().stream())
        .filter(Page.Example::fails)
        .map(Page.Example::line)
        .toList();
  }

  /// Some need a person: to type, or with a terminal or a display.
  @Override
  Result enter(String line) {
    if (line.endsWith("--interactive") || line.matches("z3ed agent simple-chat --rom \\S+")) {
      String typed = line.endsWith("--interactive") ? "y" : "What is in room 5?";
      return run(Words.split(line.substring("z3ed ".length())), typed + "\n");
    } else if (line.startsWith("z3ed agent chat ")) {
      return shell(
          """
          t() { tmux -u -S socket -f /dev/null "$@"; }
          trap 't kill-server' EXIT
          t new-session -d -x 80 -y 24 '%s; read'
          for _ in $(seq 600); do t capture-pane -p | grep -q 'Enter send' && break; sleep 0.1; done
          t capture-pane -p
          """
              .formatted(line));
    } else if (line.startsWith("z3ed agent test record ")) {
      return shell(
          """
          see() { for _ in $(seq 600); do grep -qs "$1" "$2" && break; sleep 0.1; done; }
          Xvfb -displayfd 1 -nolisten tcp >display 2>/dev/null & server=$!
          see . display
          DISPLAY=:$(cat display) %s >log 2>&1 &
          see 'Recording to' log
          kill $!; wait $!; kill $server; wait; cat log
          """
              .formatted(line));
    }
    return super.enter(line.replace("/tmp/", "tmp/"));
  }
}
