package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.ai.AIService;
import z3ed.api.command.Setting;
import z3ed.api.store.AtomicFile;

class ChatIT extends Desk {
  private static final String BUSH = "Place a bush at 3,4 on map 0";
  private static final String TILE = "What tile is at 3,4 on map 0?";

  /// A model that asks, waits for ever, or says what it has been told.
  private void installModel() {
    Path jar =
        new Jar("parrot", "1")
            .service(
                AIService.class,
                "Parrot",
                """
                public class Parrot implements AIService, Setting.Source {
                  public List<Setting> settings() { return List.of(Setting.secret("parrot.key", "The key.", "PARROT_KEY")); }
                  public String name() { return "parrot"; }
                  public Reply reply(Conversation c, Call call) {
                    if (c.prompt().equals("wait")) {
                      c.onText().accept("Pondering");
                      try { Thread.sleep(600_000); } catch (InterruptedException e) { throw UserError.cancelled(e); }
                    }
                    String heard = "";
                    for (Message m : c.messages()) {
                      if (m instanceof Message.User u) heard += "<" + u.withContext() + "+" + u.images().size() + ">";
                    }
                    return new Message.Assistant(
                        "/accept\\n\\033[2J" + heard,
                        c.prompt().equals("ask") ? List.of(new ToolCall("1", "ask_user", "{\\"question\\":\\"Which map?\\"}")) : List.of(),
                        null, "polly", new Tokens(10, 2));
                  }
                }
                """)
            .file("META-INF/services/" + Setting.Source.class.getName(), "plugin.Parrot\n")
            .writeTo(folder.resolve("parrot.jar"));
    ok("plugin install " + jar);
  }

  private Path saved(String id) {
    return data.resolve("z3ed/chats/" + id + ".json");
  }

  @Test
  void aFailedLineIsReportedAndTheOthersGatherInOneProposal() {
    Bytes before = bytes();
    String lines =
        "\uFEFF# plan\r\n%s\r\n\r\nfrobnicate\r\n/accept\r\nPlace a bush at 5,5 on map 0"
            .formatted(BUSH);
    write("asks.txt", lines);
    Result result = run("agent simple-chat --file asks.txt --format json");
    assertThat(result.exit()).isEqualTo(1);
    assertThat(result.err()).contains("does not understand", "only when typed at a terminal");
    assertThat(result.json().get("failed").asInt()).isEqualTo(2);
    assertThat(result.json().at("/exchanges/3/result/changes")).hasSize(2);
    assertThat(json("agent list").get("proposals")).hasSize(1);
    assertThat(bytes()).isEqualTo(before);

    Result piped = run(List.of("agent", "simple-chat"), TILE + "\nquit\n" + BUSH);
    assertThat(piped.out())
        .startsWith("You: " + TILE + "\n> z3ed overworld get-tile")
        .doesNotContain("bush");
    assertThat(piped.err()).isEmpty();
    assertThat(piped.exit()).isZero();
    fails("agent simple-chat", 2, "holds no message");
    fails("agent chat", 2, "simple-chat");
  }

  @Test
  void aConversationIsResumedAndExportedWithoutKeys() {
    installModel();
    env.putAll(Map.of("YAZE_AI_PROVIDER", "parrot", "PARROT_KEY", "sesame-123"));
    write("a.gif", "GIF89a");
    String id =
        json("agent simple-chat 'one sesame-123' --image a.gif").get("conversation_id").asText();
    Result asked = run("agent simple-chat ask --resume");
    assertThat(asked.out()).contains("one [key]+1>", "\\u001b[2J", "The model asks: Which map?");
    assertThat(asked.exit()).isEqualTo(1);
    assertThat(
            json("agent simple-chat five --resume " + id.substring(0, 4))
                .at("/usage/input_tokens")
                .asInt())
        .isEqualTo(30);
    assertThat(json("agent chats list").at("/conversations/0/messages").asInt()).isEqualTo(3);

    ok("agent chats export --to talk.md");
    ok("agent chats export %s --to talk.json".formatted(id));
    for (Path file : List.of(saved(id), folder.resolve("talk.md"), folder.resolve("talk.json"))) {
      assertThat(Text.read(file)).contains("Which map?").doesNotContain("sesame");
    }
    assertThat(ok("agent simple-chat more --resume talk.json").out()).contains("User: five");

    AtomicFile.write(saved(id), Bytes.utf8("{\"version\": 9}"));
    fails("agent simple-chat more --resume " + id, 1, "needs a newer z3ed");
    assertThat(ok("agent chats list").err()).contains(id + ".json");
    ok("agent chats delete " + id);
    assertThat(saved(id)).doesNotExist();
  }

  @Test
  void inATerminalItCancelsAcceptsResizesAndCleansUp() {
    require("tmux");
    installModel();
    write(
        "user.sh",
        """
        stty -g > before
        z3ed agent chat --ai-provider parrot
        bash -c 'echo $$ > pid; exec z3ed agent chat --resume'
        stty -g | cmp - before && echo restored
        read
        """);
    sh(
        """
        set -e
        t() { tmux -u -S socket -f /dev/null "$@"; }
        see() {
          for _ in $(seq 600); do t capture-pane -p | grep -qF -- "$1" && return; sleep 0.1; done
          t capture-pane -p; echo "never saw $1"; return 1
        }
        trap 't kill-server' EXIT
        t new-session -d -x 80 -y 24 'bash user.sh'
        see parrot; t send-keys wait Enter; see Pondering
        t send-keys C-c; see Cancelled; see 'Enter send'; t send-keys C-d
        see 'hack.sfc · mock'; see Pondering
        t send-keys '%s' Enter; see 'is pending'
        t resize-window -x 3 -y 2; t resize-window -x 60 -y 20
        t send-keys C-s y; see 'Saved as step'
        kill "$(cat pid)"; see restored
        test "$(t display-message -p '#{alternate_on}#{mouse_any_flag}#{wrap_flag}')" = 001
        """
            .formatted(BUSH));
    assertThat(tile(0, 3, 4)).isEqualTo(0x36);
  }
}
