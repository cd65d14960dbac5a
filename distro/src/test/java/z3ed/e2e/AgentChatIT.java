package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.store.Json;

/// The workbench's chat, with the offline planner and with a scripted model.
class AgentChatIT extends Gui {
  private static final String IN = "AgentChat/";
  private static final String KEY = "sk-sesame-12345";

  private void open() {
    launch();
    click("menu:Debug→Agent Chat");
  }

  /// Waits until the remark of that name holds `expected`, and the reply has ended.
  private void say(String message, String remark, String expected) {
    type(IN + "input:Message", message + "\n");
    awaitText(IN + remark, expected);
    await("the reply has ended", () -> holds("enabled:" + IN + "button:New Conversation"));
  }

  private void capture(String window) {
    click(IN + "button:Capture");
    choose("combo:Window", window);
    click("button:Attach");
  }

  private int tileOnScreen(int x, int y) {
    return succeed("GetTile", Json.object().put("canvas_id", "Overworld").put("x", x).put("y", y))
        .path("tile_id")
        .asInt();
  }

  @Test
  void aTerminalsConversationGoesOnAndItsPlanIsReplayedAndAccepted() {
    Bytes before = bytes();
    int old = tile(0, 6, 6);
    String id =
        json("agent simple-chat 'What tile is at 3,4 on map 0?'").get("conversation_id").asText();
    open();
    assertThat(text(IN + "label:User 1")).isEqualTo("What tile is at 3,4 on map 0?");
    assertThat(refused(IN + "button:Replay Last Plan")).contains("no plan to replay");

    capture("Active Editor");
    say("What is wrong here?", "label:Error 1", "cannot look at pictures");
    click(IN + "button:Remove Picture");
    say("Place a bush at 5,5 on map 0", "Proposal 1/label:Amount", "1 change");
    say("Place a bush at 6,6 on map 0", "Proposal 2/label:Amount", "2 changes");
    awaitText(IN + "Proposal 1/label:Proposal Status", "replaced");

    click(IN + "button:Replay Last Plan");
    assertThat(text(IN + "label:Step")).isEqualTo("Step 1 of 2");
    int bush = tileOnScreen(5, 5);
    assertThat(bush).isNotEqualTo(tile(0, 5, 5));
    assertThat(tileOnScreen(6, 6)).isEqualTo(old);
    click(IN + "button:Play");
    assertThat(text(IN + "label:Effect")).contains("tiles(6, 6)");
    assertThat(tileOnScreen(6, 6)).isEqualTo(bush);
    screenshot("chat-replay");
    click(IN + "button:Previous");
    assertThat(tileOnScreen(6, 6)).isEqualTo(old);
    click(IN + "button:End Replay");
    assertThat(tileOnScreen(5, 5)).isEqualTo(tile(0, 5, 5));
    assertThat(text("label:Dirty")).isEqualTo("Saved");
    assertThat(bytes()).isEqualTo(before);

    click(IN + "Proposal 2/button:Review");
    assertThat(text("ProposalDrawer/label:Amount")).contains("2 changes");
    assertThat(refused("Type", on(IN + "input:Message").put("text", "/reject another\n")))
        .contains("takes nothing after it");
    type(IN + "input:Message", "/accept\n");
    click("Accept Proposal/button:Cancel");
    assertThat(bytes()).isEqualTo(before);
    click(IN + "Proposal 2/button:Accept");
    click("Accept Proposal/button:Accept");
    assertThat(text(IN + "Proposal 2/label:Proposal Status")).isEqualTo("Proposal accepted");
    assertThat(tile(0, 6, 6)).isEqualTo(bush);

    click(IN + "button:New Conversation");
    say("What tile is at 6,6 on map 0?", "label:Output 1", "bush");
    assertThat(json("agent chats list").findValuesAsText("id")).hasSize(2).contains(id);
    ok("agent chats export %s --to talk.md".formatted(id));
    assertThat(Text.read(folder.resolve("talk.md"))).contains("3,4 on map 0", "bush at 6,6");
  }

  @Test
  void aModelStreamsSeesPicturesAndIsStopped() throws IOException {
    try (var model =
        new FakeModel()
            .call("rom_info", "{}")
            .say("It is **a fine** map.\n\n- <html><b>one\n- `two`")
            .stall("Let me think ")
            .refuse(400, "this model does not support images")) {
      env.putAll(
          Map.of(
              "OPENAI_BASE_URL", model.url(), "OPENAI_API_KEY", KEY, "YAZE_AI_PROVIDER", "mock"));
      open();
      click(IN + "button:Settings");
      choose("combo:Provider", "openai");
      click("button:Check and List Models");
      awaitText("label:Readiness", "sable");
      choose("combo:Offered", "fake");
      choose("combo:Prompt", "v2: strict output");
      assertThat(call("DiscoverWidgets", "{}").toString()).contains("API key").doesNotContain(KEY);
      screenshot("chat-settings");
      click("button:Apply");
      assertThat(text(IN + "label:Model")).isEqualTo("openai fake");
      assertThat(ok("config get agent.prompt_version").out()).contains("v2");

      capture("Full Window");
      say("Look at this, " + KEY, "label:Agent 1", "It is a fine map.");
      assertThat(text(IN + "label:User 1")).isEqualTo("Look at this, [key]");
      assertThat(text(IN + "label:Tokens")).isEqualTo("200 tokens in, 20 out");
      String sent = model.requests.getFirst().findValue("url").asText();
      BufferedImage picture =
          ImageIO.read(
              new ByteArrayInputStream(
                  Base64.getDecoder().decode(sent.replaceFirst(".*base64,", ""))));
      BufferedImage window = ImageIO.read(screenshot("chat-vision").toFile());
      assertThat(picture.getWidth()).isEqualTo(window.getWidth());
      assertThat(picture.getRGB(400, 400)).isEqualTo(window.getRGB(400, 400));
      expect("hidden:" + IN + "label:Result 1");
      click(IN + "button:Call 1");
      assertThat(text(IN + "label:Result 1")).isEqualTo(model.results().getFirst());

      type(IN + "input:Message", "Go on\n");
      awaitText(IN + "label:Reply So Far", "Let me think");
      expect("visible:" + IN + "label:Working");
      click(IN + "button:Stop");
      awaitText(IN + "label:Note 2", "Cancelled");

      click("button:Palette");
      type("input:Color", "#F8F800\n");
      type(IN + "input:Message", "Oops");
      press("ctrl Z");
      assertThat(text(IN + "input:Message")).isNotEqualTo("Oops");
      expect("visible:" + IN + "label:Unsaved Edits");
      capture("Palette Editor");
      say("And this?", "label:Error 1", "vision");
      assertThat(text(IN + "label:Attachment")).startsWith("Palette Editor");
      screenshot("chat-refusal");
      click(IN + "button:Save Now");
      expect("hidden:" + IN + "label:Unsaved Edits");
    }
  }
}
