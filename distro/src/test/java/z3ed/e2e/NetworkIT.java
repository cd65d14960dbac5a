package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.store.Json;
import z3ed.testkit.Fixture;

/// The network mode against the built server, on a network that fails.
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NetworkIT extends Desk {
  private Member ann;
  private Member bob;

  @BeforeEach
  void meet() {
    ann = new Member(this, home.resolve("ann"), Fixture.ROM);
    bob = new Member(this, home.resolve("bob"), Fixture.ROM);
  }

  @Test
  void cutsAndARestartLoseNothingAndRepeatNothing() throws Exception {
    String db = home.resolve("sessions.db").toString();
    try (var server = new CollabServer(this, "--db", db);
        var relay = new Relay(server.port)) {
      env.put("Z3ED_SESSION_PASSWORD", "open-sesame");
      // Each command tries three times.
      Stream.of(1, 2, 3).forEach(_ -> relay.loseAnswer("session_hosted"));
      ann.fails("net host --at " + relay.address(), 1, "cannot reach");
      String code = ann.json("net host --at " + relay.address()).get("code").asText();
      assertThat(sessionsMadeBy(server)).isOne();
      String join = "net join %s --at http://%s".formatted(code, relay.address());
      env.put("Z3ED_SESSION_PASSWORD", "open-barley");
      assertThat(bob.fails(join + " --verbose", 1, "password is missing or wrong").err())
          .doesNotContain("barley");
      env.put("Z3ED_SESSION_PASSWORD", "open-sesame");
      Stream.of(1, 2, 3).forEach(_ -> relay.loseRequest("resume_token"));
      bob.fails(join, 1, "cannot reach");
      relay.loseAnswer("session_joined");
      bob.ok(join);
      assertThat(bob.json("net log --all").findValuesAsText("by")).containsExactly("ann", "bob");

      relay.loseRequest("first").loseAnswer("first");
      ann.ok("net say first");
      relay.loseAnswer("\"ack\"");
      ann.ok("net say second");
      relay.loseAnswer("second");
      assertThat(chat(bob)).containsExactly("first", "second");

      ann.ok(Member.setColor(1, "#F80000"));
      bob.ok(Member.setColor(2, "#00F800"));
      relay.loseAnswer("rom_sync");
      ann.ok("net sync");
      relay.loseRequest("rom_sync").loseAnswer("\"ack\"");
      bob.ok("net sync");
      ann.ok("net sync");
      assertThat(ann.hash()).isEqualTo(bob.hash());
      assertThat(ann.json("net status").get("links").asInt()).isEqualTo(2);

      Bytes picture = noise(ann.rom().resolveSibling("map.png"));
      relay.loseAnswer("snapshot_shared").loseAnswer("snapshot_data");
      String id = ann.json("net share-picture map.png").get("id").asText();
      bob.ok("net get-picture %s --output got.png".formatted(id));
      assertThat(picture.isContentOf(bob.rom().resolveSibling("got.png"))).isTrue();
      assertThat(ann.json("net pictures").get("pictures")).hasSize(1);
      assertThat(relay.hasMadeEveryCut()).isTrue();

      watchThroughARestart(server, relay, db);
    }
  }

  private void watchThroughARestart(CollabServer server, Relay relay, String db) throws Exception {
    Process watch =
        bob.sitDown()
            .process(List.of(LAUNCHER.toString(), "net", "watch", "--format", "json"))
            .redirectErrorStream(true)
            .start();
    try (BufferedReader lines = watch.inputReader()) {
      var heard = new ArrayList<String>();
      readUntil(lines, "watching", heard);
      ann.ok("net say third");
      server.kill();
      readUntil(lines, "trouble", heard);
      ann.fails("net say lost", 1, "cannot reach ws://" + relay.address());

      try (var next = new CollabServer(this, "--db", db)) {
        relay.leadTo(next.port);
        ann.ok("net say fourth");
        readUntil(lines, "fourth", heard);
        assertThat(
                heard.stream()
                    .filter(line -> line.contains("\"said\""))
                    .map(line -> Json.parse(line, "a line").get("text").asText()))
            .containsExactly("third", "fourth");
        assertThat(chat(ann)).containsExactly("first", "second", "third", "fourth");

        // The seat ends on the server, while the watch's data folder still has it.
        bob.sitDown();
        env.put("YAZE_APP_DATA_DIR", Member.copy(data, home.resolve("laptop")).toString());
        ok("net leave");
        readUntil(lines, "no longer a member", heard);
        assertThat(watch.waitFor()).isEqualTo(1);
        bob.fails("net say hello", 1, "no longer a member", "net leave --force");

        relay.loseAnswer("\"ack\"");
        ann.ok("net leave");
        assertThat(relay.hasMadeEveryCut()).isTrue();
      }
    } finally {
      watch.destroyForcibly().waitFor();
    }
  }

  @Test
  void aTeamsOwnCertificateIsTrustedOnlyWhenNamedAndOnlyForItsHost() {
    require("openssl");
    for (String name : List.of("team", "other")) {
      sh(
          "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=%s -addext subjectAltName=IP:127.0.0.1 -keyout %1$s.key -out %1$s.pem"
              .formatted(name));
    }
    String pem = Text.read(folder.resolve("team.pem"));
    write("windows.pem", Bytes.copyOf(pem.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16)));
    try (var server =
        new CollabServer(
            this,
            Map.of("RATE_LIMIT_MAX_MESSAGES", "6"),
            "--tls-cert",
            "team.pem",
            "--tls-key",
            "team.key")) {
      String connect = "net connect wss://127.0.0.1:" + server.port;
      fails(connect, 1, "certificate is not trusted", "net.certificate");
      ok("config set net.certificate other.pem");
      fails(connect, 1, "certificate is not trusted");
      fails("config set net.certificate team.key", 2, "team.key holds no certificate");

      ok("config set net.certificate windows.pem");
      fails("net connect wss://localhost:" + server.port, 1, "certificate is for another host");
      fails("net connect 127.0.0.1:" + server.port, 1, "begin its address with wss://");
      ok(connect);
      ok("net host");
      ok("net say secret");
      assertThat(ok("net log").out()).contains("secret");

      // Members are not held to the few frames that strangers at their address have.
      for (int i = 0; i < 3; i++) {
        assertThat(ok("net say more").err()).isEmpty();
      }
    }
  }

  private static int sessionsMadeBy(CollabServer server) throws IOException {
    try (var in =
        URI.create("http://127.0.0.1:%d/metrics".formatted(server.port)).toURL().openStream()) {
      return Json.parse(new String(in.readAllBytes(), StandardCharsets.UTF_8), "metrics")
          .get("totalSessions")
          .asInt();
    }
  }

  private static List<String> chat(Member member) {
    return member.json("net log").findValuesAsText("text");
  }

  /// A picture of some megabytes.
  private static Bytes noise(Path file) throws IOException {
    var image = new BufferedImage(1000, 1000, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, 1000, 1000, new Random(1).ints(1000 * 1000).toArray(), 0, 1000);
    ImageIO.write(image, "png", file.toFile());
    return read(file);
  }

  private static void readUntil(BufferedReader lines, String text, List<String> heard)
      throws IOException {
    do {
      String line = lines.readLine();
      assertThat(line).as("%s, after %s", text, heard).isNotNull();
      heard.add(line);
    } while (!heard.getLast().contains(text));
  }
}
