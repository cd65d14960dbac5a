package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

/// Reviewing proposals in the workbench, while the command line works on the same ROM.
class ProposalDrawerIT extends Gui {
  private static final String IN = "ProposalDrawer/";

  private void open() {
    launch();
    click("menu:Debug→Agent Proposals");
  }

  private void decide(String verb) {
    click(IN + "button:" + verb);
    click(verb + " Proposal/button:" + verb);
  }

  private List<String> ids(String status) {
    return json("agent list --status " + status).get("proposals").findValuesAsText("id");
  }

  @Test
  void whatIsAcceptedIsWhatWasShown() {
    String first = propose(setTile(0, 3, 4, 0x36));
    open();
    assertThat(text(IN + "label:Change")).contains("tiles(3, 4)", "0x036");
    expect("visible:" + IN + "canvas:After");

    // One from the command line joins the list, and the selection stays.
    String second = propose(setTile(1, 5, 5, 0x37));
    awaitText(IN + "label:Count", "2 proposals");
    assertThat(text(IN + "label:Prompt")).contains("--map 0");

    Bytes before = bytes();
    click(IN + "button:Show in Editor");
    expect("visible:Overworld Editor");
    click("button:ProposalDrawer");
    click(IN + "button:Accept");
    click("Accept Proposal/button:Cancel");
    assertThat(bytes()).isEqualTo(before);

    // The ROM changes while the question is open.
    click(IN + "button:Accept");
    ok(setTile(0, 3, 4, 0x38));
    before = bytes();
    assertThat(refused("Accept Proposal/button:Accept")).contains("changed since you were shown");
    assertThat(bytes()).isEqualTo(before);
    assertThat(ids("pending")).containsExactly(first, second);

    awaitText(IN + "label:Merge", "1 conflict");
    expect("disabled:" + IN + "button:Accept");
    screenshot("proposal-clash");
    click(IN + "button:Keep the ROM's");
    assertThat(text(IN + "label:Amount")).contains("0 changes");
    click(IN + "button:Choose Again");
    click(IN + "button:Take the Proposal's");
    assertThat(text(IN + "label:Change")).contains("0x038", "0x036");
    decide("Accept");
    assertThat(text(IN + "label:Proposal Status")).isEqualTo("Accepted");
    assertThat(tile(0, 3, 4)).isEqualTo(0x36);
    assertThat(ids("accepted")).containsExactly(first);

    click(IN + "button:Pending");
    assertThat(text(IN + "label:Prompt")).contains("--map 1");
    decide("Reject");
    assertThat(ids("rejected")).containsExactly(second);
    assertThat(text(IN + "label:Prompt")).isEqualTo("No proposal to show");
    click(IN + "button:Rejected");
    decide("Delete");
    assertThat(json("agent list").findValuesAsText("id")).containsExactly(first);
  }

  @Test
  void policiesAreMetOrOverriddenWithAReason() {
    write(
        ".yaze/policies/rules.yaml",
        """
        version: 1.0
        policies:
          - {name: not_map_1, type: change_constraint, severity: critical, forbidden_entries: [overworld/map/0x01]}
          - {name: not_map_2, type: change_constraint, severity: warning, forbidden_entries: [overworld/map/0x02]}
          - {name: read_it, type: review_requirement, severity: critical, rules: [{then: require_log_review}]}
        """);
    propose(setTile(1, 1, 1, 0x36));
    propose(setTile(2, 1, 1, 0x36));
    propose(setTile(3, 1, 1, 0x36));
    open();
    expect("disabled:" + IN + "button:Accept");
    decide("Approve");
    assertThat(text(IN + "label:Policy Status")).isEqualTo("Policies allow it.");

    choose(IN + "list:Proposals", "#1");
    assertThat(text(IN + "label:Policy Status")).contains("Policies block it", "review of its log");
    click(IN + "tab:Log");
    assertThat(text(IN + "label:Log")).contains("Command: " + setTile(2, 1, 1, 0x36));
    assertThat(holds("exists:" + IN + "button:Approve")).isFalse();
    click(IN + "button:Accept");
    assertThat(text("label:Warnings")).contains("not_map_2");
    click("Accept Proposal/button:Accept");
    assertThat(tile(2, 1, 1)).isEqualTo(0x36);

    choose(IN + "list:Proposals", "#2");
    expect("disabled:" + IN + "button:Accept");
    click(IN + "button:Override");
    expect("disabled:button:Override and Accept");
    type("input:Reason", "--agreed with the team");
    screenshot("proposal-override");
    click("button:Override and Accept");
    assertThat(tile(1, 1, 1)).isEqualTo(0x36);
    assertThat(json("policy audit").findValuesAsText("reason"))
        .containsExactly("--agreed with the team");
  }

  @Test
  void damagedAndForeignProposalsAreExplainedAndUnsavedEditsStay() {
    Path base = write("base.sfc", bytes());
    ok(setTile(4, 2, 2, 0x36) + " --output theirs.sfc");
    AtomicFile.create(
        data.resolve("proposals/from-yaze/metadata.json"),
        Json.bytes(
            Json.object()
                .put("prompt", "<html><b>from yaze")
                .put("created_at_millis", 1)
                .put("sandbox_rom_path", folder.resolve("theirs.sfc").toString())));
    AtomicFile.create(data.resolve("proposals/torn/metadata.json"), Bytes.utf8("{\"prom"));
    String damaged = propose(setTile(5, 1, 1, 0x36));
    AtomicFile.write(data.resolve("proposals/" + damaged + "/changes.delta"), Bytes.utf8("junk"));
    ok(setTile(6, 2, 2, 0x37));
    launch();
    click("button:ProposalDrawer");
    assertThat(text(IN + "label:Unreadable")).contains("are damaged");
    expect("disabled:" + IN + "button:Accept");
    choose(IN + "list:Proposals", "torn");
    assertThat(text(IN + "label:Unreadable")).contains("not valid JSON");
    decide("Delete");
    assertThat(data.resolve("proposals/torn")).doesNotExist();

    click("button:Palette");
    type("input:Color", "#F8F800\n");
    click("button:ProposalDrawer");
    choose(IN + "list:Proposals", "<html><b>from yaze");
    expect("disabled:" + IN + "button:Accept");
    click(IN + "button:Choose Base");
    type("input:File name", base.toString());
    click("The ROM That the Proposal Started From/button:Open");
    assertThat(text(IN + "label:Amount")).contains("1 change,");
    click(IN + "button:Accept");
    assertThat(text("Accept Proposal/label:Unsaved Edits")).contains("not written with it");
    click("Accept Proposal/button:Accept");
    assertThat(
            json("rom diff --rom1 base.sfc --rom2 hack.sfc")
                .get("changes")
                .findValuesAsText("entry"))
        .containsExactly("overworld/map/0x04", "overworld/map/0x06");
    save();
    assertThat(json("rom diff --rom1 base.sfc --rom2 hack.sfc").get("changes")).hasSize(3);

    click("button:Palette");
    type("input:Color", "#00F800\n");
    propose("palette set-color --group ow_main --id 0 --index 0 --color red");
    click("button:ProposalDrawer");
    click(IN + "button:Refresh");
    choose(IN + "list:Proposals", "#0");
    click(IN + "button:Accept");
    assertThat(text("Accept Proposal/label:Unsaved Edits")).contains("the same places");
    click("Accept Proposal/button:Accept");
    assertThat(text("label:Dirty")).contains("Unsaved");
    assertThat(refused("button:Save")).contains("1 conflict");
    click("button:Take My Edits");
    assertThat(ok("rom diff --rom1 base.sfc --rom2 hack.sfc --entry palette").out())
        .contains("00FF00");
  }
}
