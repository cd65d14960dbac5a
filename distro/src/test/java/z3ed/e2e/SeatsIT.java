package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import z3ed.testkit.Fixture;

/// What becomes of seats, and of the host's role, as people and files come and go.
class SeatsIT extends Desk {
  private Member ann;
  private Member bob;
  private Member cy;
  private Path shared;

  @BeforeEach
  void meet() {
    ann = new Member(this, home.resolve("ann"), Fixture.ROM);
    bob = new Member(this, home.resolve("bob"), Fixture.ROM);
    cy = new Member(this, home.resolve("cy"), Fixture.ROM);
    shared = home.resolve("shared");
  }

  @Test
  void theRolePassesOnInAFolder() {
    passOn(shared.toString());
  }

  @Test
  void theRolePassesOnThroughAServer() {
    try (var server = new CollabServer(this)) {
      passOn(server.url);
      aPlainHostTakesItBack(server);
    }
  }

  private void passOn(String address) {
    String code = ann.json("net host --decision host --at " + address).get("code").asText();
    String join = "net join %s --at %s".formatted(code, address);
    bob.ok(join);
    cy.ok(
        "net join %s --at %s"
            .formatted(code.toLowerCase(Locale.ROOT).replaceFirst("...", "$0-"), address));
    String id = share(cy);
    ann.ok("net leave");
    ann.ok(join);
    assertThat(host(ann)).isEqualTo("bob");
    ann.ok("proposal vote %s no".formatted(id));
    bob.ok("proposal vote %s yes".formatted(id));
    cy.ok("proposal wait --timeout 0 " + id);

    List.of(bob, cy, ann).forEach(member -> member.ok("net leave"));
    cy.ok(join);
    assertThat(host(cy)).isEqualTo("cy");
    cy.ok("net leave");
  }

  private void aPlainHostTakesItBack(CollabServer server) {
    Ws plain = server.connect();
    JsonNode hosted =
        plain
            .send("host_session", "{'session_name':'Hack','username':'pat'}")
            .next("session_hosted");
    String code = hosted.get("session_code").asText();
    Ws guest = server.connect();
    guest
        .send("join_session", "{'session_code':'%s','username':'gus'}".formatted(code))
        .next("session_joined");
    ann.ok("net join %s --at %s".formatted(code, server.url));
    guest.next("participant_joined");
    assertThat(guest.send("participant_remove", "{'username':'pat'}").error())
        .isEqualTo("Only the host can remove a member");

    plain.close();
    guest.next("participant_left");
    assertThat(host(ann)).isEqualTo("gus");
    Ws back = server.connect();
    back.send(
            "join_session",
            "{'session_code':'%s','username':'pat','resume_token':'%s'}"
                .formatted(code, hosted.get("resume_token").asText()))
        .next("session_joined");
    guest.next("participant_joined");
    assertThat(host(ann)).isEqualTo("pat");

    back.send("participant_remove", "{'username':'gus'}").next("participant_left");
    assertThat(guest.error()).isEqualTo("Removed by the host");
    assertThat(guest.closed()).isEqualTo(1000);
  }

  @Test
  void aVerdictThatALateFileUndoesIsToldAndAllEndWithOneHash() {
    Path cloud = home.resolve("cloud");
    String code = ann.json("net host --decision all --at " + shared).get("code").asText();
    bob.join(code, Member.copy(shared, cloud));
    Member.copy(cloud, shared);
    String id = share(ann);
    Member.copy(shared, cloud);
    bob.ok("proposal vote %s yes".formatted(id));
    Member.copy(cloud, shared);
    ann.ok("proposal vote %s yes".formatted(id));
    ann.ok("net sync");
    String applied = ann.hash();
    // The longer run goes first.
    bob.ok("proposal vote %s no".formatted(id));
    List.of("wait", "not", "that").forEach(word -> bob.ok("net say " + word));
    Member.copy(cloud, shared);
    Member.copy(shared, cloud);

    for (Member member : List.of(ann, bob)) {
      member.ok("net sync");
      assertThat(member.hash()).isEqualTo(applied).isNotEqualTo(Fixture.ROM.sha256());
      assertThat(member.ok("net log").out())
          .contains("was applied while votes were on their way, and with those it is rejected");
      assertThat(member.ok("proposal list").out()).contains("rejected, applied");
    }
  }

  @Test
  void aSeatFollowsItsRomAndNoCopyOfIt() throws IOException {
    Path clean =
        Files.copy(
            ann.rom(), ann.rom().resolveSibling("clean.sfc"), StandardCopyOption.COPY_ATTRIBUTES);
    bob.join(ann.host(shared), shared);
    Path renamed = Files.move(ann.rom(), ann.rom().resolveSibling("renamed.sfc"));
    ann.fails("net sync --rom clean.sfc", 1, "in no session", "hack.sfc has a seat");
    ann.ok("net say hello --rom renamed.sfc");

    // To another disk, with an edit that is not sent yet.
    ann.ok(Member.setColor(1, "#F80000") + " --rom renamed.sfc");
    Path moved = Files.copy(renamed, home.resolve("moved.sfc"));
    ann.fails("net sync --rom " + moved, 1, "in no session");
    Files.delete(renamed);
    bob.ok(Member.setColor(2, "#00F800"));
    bob.ok("net sync");
    ann.fails("net sync --rom clean.sfc", 1, "in no session");
    ann.fails("proposal list --rom clean.sfc", 1, "in no session", "z3ed agent list");
    assertThat(ann.json("net sync --rom " + moved).get("sent")).hasSize(1);
    bob.ok("net sync");
    assertThat(read(moved)).isEqualTo(read(bob.rom()));
    assertThat(read(clean)).isEqualTo(Fixture.ROM);

    Files.delete(moved);
    ann.fails("net sync --rom clean.sfc", 1, "net leave --rom " + moved);
    ann.ok("net leave --rom " + moved);
    assertThat(host(bob)).isEqualTo("bob");
  }

  private static String share(Member author) {
    author.sitDown().propose(setTile(0, 5, 5, 3710));
    return author.json("proposal submit").get("id").asText();
  }

  private static String host(Member asker) {
    return asker.json("net status").get("host").asText();
  }
}
