package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.store.AtomicFile;
import z3ed.testkit.Fixture;

/// Ann in the workbench and Bob on the command line, in a shared folder and then on a server.
class TeamPanelIT extends Gui {
  private Path his;

  @Test
  void aTeamWorksThroughThePanel() throws IOException {
    his = write("bob/hack.sfc", bytes());
    Path shared = Files.createDirectory(home.resolve("shared"));
    launch();
    click("button:Team");
    await("the lobby shows", () -> holds("visible:Team/input:Address"));
    type("Team/input:Address", shared.toString());
    type("Team/input:Your name", "ann");
    call("Type", on("Team/input:Code").put("text", "ZZZZZZ\n").toString());
    awaitText("label:Error", "ZZZZZZ");
    click("button:Dismiss");
    screenshot("team-lobby");
    click("Team/button:Host");
    awaitText("label:Sync", "In step");
    bob("net connect " + shared);
    bob("net join %s --name bob".formatted(text("Team/label:Code")));
    awaitText("label:Participants", "ann (you, host), bob");

    worksWithThePanelClosed();
    sharesPictures();
    click("menu:View→Switch Theme");
    votes();
    asksBeforeTakingCode();
    heedsHerPolicies();
    outlivesItsMode("local", "00F800");

    removesAMember(shared);
    click("Team/button:Leave");
    expect("text_contains:window:Leave the Session:The host will be bob");
    click("button:Leave Session");
    await("the lobby is back", () -> holds("visible:Team/button:Host"));
    assertThat(bob("net status").get("members").toString()).contains("bob").doesNotContain("ann");

    bob("net leave");
    try (var server = new CollabServer(this)) {
      meetsOn(server);
      outlivesItsMode("network", "0000F8");
      meetsAnEditOfTheSameColor();
      asksBeforeSendingAStaleSave();
      losesHerSeat();
      leavesOnTheCommandLine(server);
    }
  }

  private void removesAMember(Path shared) {
    Path third = write("cid/hack.sfc", bytes());
    ok("net join %s --name cid --at %s --rom %s".formatted(text("Team/label:Code"), shared, third));
    awaitText("label:Participants", "cid");
    click("button:Remove Member");
    choose("combo:Member", "cid");
    screenshot("team-remove");
    click("Remove a Member/button:Remove");
    await("cid is gone", () -> holds("value_equals:label:Participants:ann (you, host), bob"));
    assertThat(bob("net status").get("members").toString()).doesNotContain("cid");
  }

  private void meetsOn(CollabServer server) {
    String code =
        bob("net host --at %s --name bob".formatted(server.url)).findValue("code").asText();
    bob(Member.setColor(3, "#F80800"));
    bob("net sync");
    choose("Team/combo:Mode", "Server");
    type("Team/input:Address", "127.0.0.1:" + server.port);
    type("Team/input:Your name", "ann");
    type("Team/input:Code", code);
    click("Team/button:Join");
    awaitText("label:Sync", "In step");
    assertThat(text("label:Participants")).isEqualTo("bob (host), ann (you)");
    expect("hidden:button:Remove Member");
    assertThat(bytes().equals(read(his))).as("she has caught up").isTrue();
  }

  private void meetsAnEditOfTheSameColor() {
    type("input:Color", "F8F800\n");
    bob(Member.setColor(0, "#00F8F8"));
    bob(Member.setColor(1, "#00F8F8"));
    bob("net sync");
    awaitHisBytes();
    awaitText("label:File", "Save will ask");
    screenshot("team-clash");
    assertThat(refused("button:Save")).contains("1 conflict");
    click("button:Take My Edits");
    awaitHisBytes();
    assertThat(bob("net log --all").toString())
        .as("only the color that clashed is replaced")
        .containsOnlyOnce("#00FFFF -> ")
        .contains("#00FFFF -> #FFFF00");
  }

  private void asksBeforeSendingAStaleSave() {
    Bytes inEditor = Fixture.patched(bytes(), 0x100, Bytes.utf8("mine"));
    bob(Member.setColor(2, "#F800F8"));
    bob("net sync");
    awaitHisBytes();
    AtomicFile.write(rom, inEditor);
    awaitText("label:Sync", "Paused");
    Matcher step =
        Pattern.compile("Reapply on step (\\d+) in the History panel")
            .matcher(text("label:Sync Detail"));
    assertThat(step.find()).isTrue();
    assertThat(errors()).doesNotContain("z3ed history reapply");
    click("button:History");
    int newest = json("history list").get("steps").size() - 1;
    choose("list:Steps", "#" + (newest - Integer.parseInt(step.group(1))));
    click("button:Reapply");
    click("Reapply Step/button:Reapply");
    click("button:Team");
    awaitText("label:Sync", "In step");
    assertThat(bytes().equals(inEditor)).as("his colour is back").isFalse();
    assertThat(bob("net status").at("/sync/head").asText()).isEqualTo(bytes().sha256());

    // The same save again, which this time she means.
    AtomicFile.write(rom, inEditor);
    awaitText("label:Sync", "Paused");
    click("button:Review Incoming");
    screenshot("team-stale");
    click("button:Undo Them for Everyone");
    awaitText("label:Sync", "In step");
    assertThat(bob("net status").at("/sync/head").asText()).isEqualTo(inEditor.sha256());
  }

  private void losesHerSeat() {
    env.put("YAZE_APP_DATA_DIR", Member.copy(data, home.resolve("laptop")).toString());
    ok("net leave");
    env.put("YAZE_APP_DATA_DIR", data.toString());
    awaitText("label:Sync", "Out of the session");
    awaitText("label:Status", "You are no longer in session");
    screenshot("team-unseated");
    click("Team/button:Leave");
    click("button:Leave Session");
    await("the lobby is back", () -> holds("visible:Team/button:Host"));
  }

  private void leavesOnTheCommandLine(CollabServer server) {
    awaitText("Team/input:Address", ":" + server.port);
    click("Team/button:Host");
    awaitText("label:Sync", "In step");
    String code = text("Team/label:Code");
    ok("net leave");
    awaitText("label:Status", "You are no longer in session " + code);
  }

  private void worksWithThePanelClosed() {
    quit();
    bob("net say '<html><b>hello</b>'");
    launch();
    awaitText("button:Team", "Team (1)");
    assertThat(text("label:Status")).isEqualTo("bob: <html><b>hello</b>");
    screenshot("team-notification");

    // Her unsaved edit stays hers, on top of his, until she saves it.
    click("button:Palette");
    type("input:Color", "F80000\n");
    bob(setTile(0, 3, 4, 0x36));
    bob("net sync");
    awaitHisBytes();
    assertThat(text("label:Dirty")).contains("Unsaved");
    save();
    assertThat(bytes().equals(read(his))).isFalse();
    awaitHisBytes();
    assertThat(tile(0, 3, 4)).isEqualTo(0x36);

    click("button:Team");
    awaitText("label:Message 1", "<html><b>hello</b>");
    await("nothing is unread", () -> !holds("text_contains:button:Team:("));
    type("Team/input:Message", "one\ntwo\n");
    awaitText("label:Message 3", "two");
    assertThat(text("label:Message 2")).isEqualTo("one");
    screenshot("team-chat");

    // What she has read stays read.
    launch();
    bob("net say again");
    awaitText("label:Status", "bob: again");
    expect("text_contains:button:Team:Team (1)");
    click("button:Team");
    awaitText("label:Message 4", "again");
    click("button:History");
    click("button:Team");
    press("H");
    expect("value_equals:Team/input:Message:h");
  }

  private void sharesPictures() {
    click("Team/tab:Pictures");
    click("button:Share File");
    call("Type", on("input:File name").put("text", "hack.sfc\n").toString());
    awaitText("label:Error", "not a PNG, JPEG or GIF");
    click("button:Dismiss");
    click("button:Share Capture");
    click("Capture Snapshot/button:Share");
    awaitText("label:Status", "Shared the picture");
    await("it is listed", () -> !holds("visible:label:No Pictures"));
    screenshot("team-pictures");
    choose("list:Pictures", "#0");
    awaitText("label:Picture", "active editor");
    screenshot("team-picture");
    click("Shared Picture/button:Save");
    type("input:File name", "hack.sfc\n");
    assertThat(refused("button:Replace")).contains("ROM");
    click("button:Dismiss");
    choose("list:Pictures", "#0");
    awaitText("label:Picture", "active editor");
    click("Shared Picture/button:Save");
    click("Save the Picture/button:Write");
    Path sent = home.resolve("sent.png");
    bob(
        "net get-picture %s --output %s"
            .formatted(bob("net pictures").findValue("id").asText(), sent));
    assertThat(rom.resolveSibling("picture-1.png")).hasSameBinaryContentAs(sent);
  }

  private void votes() {
    String proposal = bob(setTile(0, 5, 5, 0x34) + " --sandbox").get("proposal_id").asText();
    String shared = bob("proposal submit --proposal-id " + proposal).get("id").asText();
    click("Team/tab:Proposals");
    awaitText("label:Verdict 1", "Open");
    click("button:Review 1");
    awaitText("Shared Proposal/label:Change", "(5, 5)");
    screenshot("team-review");
    click("Shared Proposal/button:Approve");
    awaitText("label:Verdict 1", "For: ann");
    bob("proposal vote %s yes".formatted(shared));
    awaitText("label:Verdict 1", "Accepted and applied");
    awaitHisBytes();
    assertThat(tile(0, 5, 5)).isEqualTo(0x34);

    propose(setTile(0, 6, 6, 0x34));
    click("button:Share Proposal");
    click("Share a Proposal/button:Share");
    awaitText("label:Verdict 2", "Open");
    screenshot("team-proposals");
    click("button:Reject 2");
    awaitText("label:Verdict 2", "Rejected");
  }

  private void asksBeforeTakingCode() {
    Bytes before = bytes();
    AtomicFile.write(his, Fixture.patched(read(his), 0x100, Bytes.utf8("code")));
    bob("net sync");
    awaitText("label:Sync", "Paused");
    click("button:Review Incoming");
    screenshot("team-code");
    choose("list:Code", "#0");
    assertThat(text("list:Code")).contains("0x000100", "636F6465");
    click("button:Stay Paused");
    screenshot("team-paused");
    assertThat(bytes().equals(before)).as("the ROM is as it was").isTrue();
    click("button:Review Incoming");
    click("button:Take the Code");
    awaitHisBytes();
    awaitText("label:Sync", "In step");
  }

  private void heedsHerPolicies() {
    AtomicFile.create(
        data.resolve("policies/maps.yaml"),
        Bytes.utf8(
            """
            version: 1.0
            policies:
              - name: leave_the_maps_alone
                type: change_constraint
                severity: critical
                applies_to: all
                rules:
                  - forbidden_entries: [overworld/map/*]
            """));
    bob(setTile(0, 7, 7, 0x34));
    bob("net sync");
    awaitText("label:Sync", "Paused");
    assertThat(tile(0, 7, 7)).isNotEqualTo(0x34);
    click("button:Review Incoming");
    awaitText("Changes from the Team/label:Change", "(7, 7)");
    screenshot("team-policy");
    type("input:Reason", "we agreed on it\n");
    awaitHisBytes();
  }

  private void outlivesItsMode(String mode, String color) {
    sh("z3ed plugin disable " + mode);
    awaitText("label:Sync", "Offline");
    screenshot("team-offline");
    click("button:Palette");
    type("input:Color", color + "\n");
    save();
    assertThat(bytes().equals(read(his))).isFalse();
    sh("z3ed plugin enable " + mode);
    awaitHisBytes();
    awaitText("label:Sync", "In step");
  }

  private void awaitHisBytes() {
    await(
        "both have the same bytes",
        () -> {
          bob("net sync");
          return bytes().equals(read(his));
        });
  }

  /// Runs a command on his ROM, with his data folder.
  private JsonNode bob(String line) {
    env.put("YAZE_APP_DATA_DIR", home.resolve("bob").toString());
    try {
      return json(line + " --rom " + his);
    } finally {
      env.put("YAZE_APP_DATA_DIR", data.toString());
    }
  }
}
