package z3ed.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import z3ed.api.Bytes;

/// The session dialect, as clients meet it on a real server.
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ServerIT extends Desk {
  private static String text(JsonNode json, String field) {
    return json.required(field).asText();
  }

  private static String host(Ws host, String more) {
    host.send("host_session", "{'session_name':'Hack','username':'alice'" + more + "}");
    return text(host.next("session_hosted"), "session_code");
  }

  private static Ws join(Ws guest, String code, String name, String more) {
    return guest.send(
        "join_session", "{'session_code':'" + code + "','username':'" + name + "'" + more + "}");
  }

  @Test
  void nobodyActsAsAnotherAndAnOutsiderDoesNothing() {
    try (var server = new CollabServer(this);
        Ws alice = server.connect();
        Ws bob = server.connect();
        Ws carol = server.connect();
        Ws outsider = server.connect()) {
      String code = host(alice, ",'session_password':'triforce'");
      String password = ",'session_password':'triforce'";
      join(bob, code.toLowerCase(Locale.ROOT), "bob", password).next("session_joined");
      join(carol, code, "carol", password).next("session_joined");
      alice.next("participant_joined");
      alice.next("participant_joined");
      bob.next("participant_joined");

      assertThat(join(outsider, code, "eve", "").error()).isEqualTo("Invalid session password");
      assertThat(join(outsider, code, "alice", ",'resume_token':'guess'").error())
          .isEqualTo("Invalid resume token");
      // A join that is refused costs no seat.
      assertThat(join(bob, code, "carol", password).error()).contains("already in use");

      bob.send("chat_message", "{'sender':'alice','message':'a private word'}");
      bob.send(
          "proposal_share",
          "{'sender':'alice','proposal_data':{'title':'Bush','votes':{'alice':true}}}");
      assertThat(List.of(alice, bob, carol))
          .allMatch(member -> text(member.next("chat_message"), "sender").equals("bob"));
      String id = text(bob.next("ack"), "id");
      JsonNode shared = alice.next("proposal_shared");
      assertThat(text(shared, "sender")).isEqualTo("bob");
      assertThat(shared.get("proposal_data")).hasToString("{\"title\":\"Bush\"}");

      for (String name : List.of("alice", "carol", "bob")) {
        bob.send(
            "proposal_vote",
            "{'proposal_id':'" + id + "','approved':true,'username':'" + name + "'}");
        assertThat(bob.next("proposal_vote_received").get("votes")).hasToString("{\"bob\":true}");
        alice.next("proposal_vote_received");
      }
      assertThat(
              bob.send(
                      "proposal_vote",
                      "{'proposal_id':'" + id + "','approved':'yes','username':'bob'}")
                  .error())
          .isEqualTo("approved must be true or false");
      String accept = "{'proposal_id':'" + id + "','status':'accepted'}";
      assertThat(bob.send("proposal_update", accept).error())
          .isEqualTo("Only the host can update a proposal");

      for (String type :
          List.of(
              "chat_message",
              "rom_sync",
              "snapshot_share",
              "snapshot_get",
              "proposal_share",
              "proposal_vote",
              "proposal_update",
              "ai_query")) {
        outsider.send(
            type,
            "{'session_code':'"
                + code
                + "','sender':'alice','username':'alice','proposal_id':'"
                + id
                + "','approved':true}");
        assertThat(outsider.error()).isEqualTo("Not in a session");
      }
      // Being the host of another session gives nothing in this one.
      host(outsider, "");
      assertThat(outsider.send("proposal_update", accept).error())
          .isEqualTo("Proposal " + id + " not found");
      alice.expectNothing();

      // One vote of three decides nothing. The host goes, and her name does not bring her rights.
      alice.raw("{\"type\":\"leave_session\"}").expectNothing();
      bob.next("participant_left");
      assertThat(join(alice, code, "alice", password).next("session_joined").required("proposals"))
          .singleElement()
          .satisfies(open -> {
            assertThat(text(open, "proposal_id")).isEqualTo(id);
            assertThat(open.get("proposal_data")).isEqualTo(shared.get("proposal_data"));
            assertThat(open.get("votes")).hasToString("{\"bob\":true}");
          });
      assertThat(alice.send("proposal_update", accept).error()).startsWith("Only the host");
      carol.send(
          "proposal_vote", "{'proposal_id':'" + id + "','approved':true,'username':'carol'}");
      assertThat(text(bob.until("proposal_updated"), "status")).isEqualTo("accepted");
      outsider.expectNothing();

      assertThat(server.stop()).isZero();
      assertThat(text(bob.next("server_shutdown"), "message"))
          .isEqualTo("Server is shutting down. Please reconnect later.");
      assertThat(bob.closed()).isEqualTo(1001);
      assertThat(server.log()).isEqualTo("Listening on " + server.url + "\nStopped.\n");
      assertThat(read(data.resolve("z3ed/collab/server.db")).latin1())
          .contains("a private word")
          .doesNotContain("triforce");
    }
  }

  @Test
  void badFramesGetAnErrorAndTheServerGoesOn() throws IOException {
    try (var server =
            new CollabServer(
                this,
                Map.of(
                    "JOIN_LIMIT_MAX_ATTEMPTS",
                    "2",
                    "RATE_LIMIT_MAX_PER_CONNECTION",
                    "30",
                    "TRUST_PROXY",
                    "1"));
        Ws alice = server.connect()) {
      host(alice, "");
      for (String frame :
          List.of(
              "",
              "{",
              "[]",
              "null",
              "{}",
              "{'type':7}",
              "{'type':'chat_message'}",
              "{'type':'ping'} x",
              "{'type':'ping','type':'ping'}",
              "{'type':'ping','payload':" + "[".repeat(100_000))) {
        assertThat(alice.raw(frame.replace('\'', '"')).error()).isEqualTo("Invalid message format");
      }
      alice.socket.sendBinary(ByteBuffer.wrap(new byte[] {-1, -2, 0}), true).join();
      assertThat(alice.error()).isEqualTo("Invalid message format");
      assertThat(alice.send("dance", "{}").error()).isEqualTo("Unknown message type: dance");
      assertThat(alice.send("chat_message", "{'sender':'a','message':{}}").error())
          .isEqualTo("message must be a string");
      assertThat(alice.send("chat_message", "{'sender':'a'}").error())
          .isEqualTo("Failed to send message");
      assertThat(
              alice
                  .send(
                      "rom_sync",
                      "{'sender':'a','rom_hash':'h','diff_data':'" + "A".repeat(5_242_881) + "'}")
                  .error())
          .isEqualTo("ROM diff too large (5242881 bytes, max 5242880)");
      assertThat(
              alice
                  .send(
                      "snapshot_share",
                      "{'sender':'a','snapshot_type':'t','snapshot_data':'"
                          + "A".repeat(10_485_761)
                          + "'}")
                  .error())
          .isEqualTo("Snapshot too large (10485761 bytes, max 10485760)");

      // The JDK's client sends only short fragments, and nothing that breaks the framing.
      try (Socket socket = upgraded(server)) {
        int size = 13 << 20;
        socket
            .getOutputStream()
            .write(
                ByteBuffer.allocate(14 + size)
                    .put((byte) 0x81)
                    .put((byte) 0xFF)
                    .putLong(size)
                    .array());
        var in = socket.getInputStream();
        assertThat(new String(in.readNBytes(in.readNBytes(4)[3] & 0xFF), UTF_8))
            .contains("Frame too large (13631488 bytes, max 12582912)");
        socket.getOutputStream().write(new byte[] {(byte) 0x81, 0});
        assertThat(Bytes.copyOf(in.readAllBytes()).slice(2, 2))
            .as("status 1002")
            .isEqualTo(Bytes.of(0x03, 0xEA));
      }
      alice.send("chat_message", "{'sender':'a','message':'still here'}").next("chat_message");

      assertThat(new Ws(server.url, "Origin", "https://elsewhere.example").closed())
          .isEqualTo(1008);
      // Only the last address is the proxy's word.
      for (String claim : List.of("192.0.2.1", "192.0.2.2", "192.0.2.3")) {
        try (var guesser = new Ws(server.url, "X-Forwarded-For", claim + ", 198.51.100.7")) {
          assertThat(join(guesser, "nosuch", "eve", "").error())
              .isEqualTo(
                  claim.endsWith("3")
                      ? "Too many join attempts. Please wait a moment."
                      : "Session nosuch not found");
        }
      }
      host(alice, "");
      // Too many for one window, even if the next begins meanwhile.
      IntStream.range(0, 61).forEach(_ -> alice.send("ping", "{}"));
      assertThat(alice.until("error").get("retry_after_ms").asLong()).isBetween(1L, 60_000L);

      fails(
          "collab start --port " + server.port + " --db other.db",
          1,
          "cannot listen on 127.0.0.1:" + server.port,
          "in use");
      fails("collab start --port 0 --db postgres://me:secret@localhost/db", 2, "jdbc:postgresql:");
      assertThat(server.log()).hasLineCount(1);
    }
  }

  private static Socket upgraded(CollabServer server) throws IOException {
    var socket = new Socket(java.net.InetAddress.getLoopbackAddress(), server.port);
    String request =
        "GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
    socket.getOutputStream().write(request.getBytes(UTF_8));
    var head = new StringBuilder();
    while (!head.toString().endsWith("\r\n\r\n")) {
      head.append((char) socket.getInputStream().readNBytes(1)[0]);
    }
    assertThat(head).startsWith("HTTP/1.1 101");
    return socket;
  }

  @Test
  void aSlowClientHoldsUpNobodyAndMissesNothing() throws IOException {
    var random = new byte[10_485_760 / 4 * 3];
    new Random(1).nextBytes(random);
    String picture = Base64.getEncoder().encodeToString(random);
    int lines = 1200;
    try (var server = new CollabServer(this, Map.of("PING_INTERVAL_MS", "300000"));
        Ws alice = server.connect();
        Ws slow = server.connect();
        Socket unfinished = upgraded(server)) {
      String code = host(alice, ",'z3ed':1");
      join(slow, code, "slow", "").next("session_joined");
      slow.stall();
      unfinished
          .getOutputStream()
          .write(
              ByteBuffer.allocate(1 << 20)
                  .put((byte) 0x81)
                  .put((byte) 0xFF)
                  .putLong(10 << 20)
                  .array());

      alice.send("snapshot_share", "{'snapshot_type':'map','snapshot_data':'" + picture + "'}");
      JsonNode shown = alice.until("snapshot_shared");
      assertThat(shown.has("snapshot_data")).isFalse();
      // More than a socket may have waiting.
      String padding = "x".repeat(10_000);
      IntStream.range(0, lines)
          .forEach(i -> alice.send("chat_message", "{'message':'" + i + padding + "'}"));
      IntStream.range(0, lines).forEach(_ -> alice.next("chat_message"));
      alice.send("snapshot_get", "{'snapshot_id':'" + text(shown, "snapshot_id") + "'}");
      assertThat(text(alice.next("snapshot_data"), "snapshot_data").equals(picture)).isTrue();

      try (Ws late = server.connect()) {
        assertThat(join(late, code, "late", "").next("session_joined").findValuesAsText("message"))
            .as("the newest that fit in 256 KiB")
            .hasSize(25)
            .endsWith((lines - 1) + padding);
        alice.next("participant_joined");
      }
      alice.next("participant_left");

      slow.resume();
      assertThat(text(slow.next("snapshot_shared"), "snapshot_data").equals(picture)).isTrue();
      IntStream.range(0, lines)
          .forEach(
              i -> assertThat(text(slow.next("chat_message"), "message")).isEqualTo(i + padding));
      slow.next("participant_joined");
      slow.next("participant_left");
      slow.expectNothing();
    }
  }

  @Test
  void aSeatOutlastsItsSocketAndItsServer() throws Exception {
    String code;
    String token;
    String patch = "QlBTMQ".repeat(50_000);
    String sync = "{'client_id':'one','base_hash':'a','rom_hash':'b','diff_data':'" + patch + "'}";
    JsonNode ack;
    try (var server = new CollabServer(this);
        Ws alice = server.connect();
        Ws bob = server.connect()) {
      JsonNode hosted =
          alice
              .send(
                  "host_session",
                  "{'z3ed':1,'session_name':'Hack','username':'alice','rom_hash':'a'}")
              .next("session_hosted");
      code = text(hosted, "session_code");
      token = text(hosted, "resume_token");
      join(bob, code, "bob", "").next("session_joined");
      ack = alice.send("rom_sync", sync).until("ack");
      bob.send("rom_sync", "{'sender':'bob','rom_hash':'junk','diff_data':'diff_placeholder'}");
      assertThat(alice.next("rom_sync").has("base_hash")).isFalse();
      assertThat(text(alice.send("rom_sync", sync.replace("one", "two")).next("error"), "code"))
          .isEqualTo("stale_head");
      approveAlone(alice);
    }
    assertThat(sh("cat " + data + "/z3ed/collab/server.db*"))
        .contains("diff_placeholder")
        .doesNotContain(token);

    require("openssl");
    sh(
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem");
    sh("openssl genpkey -algorithm ec -pkeyopt ec_paramgen_curve:P-256 -out other.pem");
    fails("collab start --port 0 --tls-cert cert.pem --tls-key cert.pem", 1, "PKCS #8");
    fails("collab start --port 0 --tls-cert cert.pem --tls-key other.pem", 1, "is not the key of");
    try (var server = new CollabServer(this, "--tls-cert", "cert.pem", "--tls-key", "key.pem");
        var alice = new Ws(trusting(folder.resolve("cert.pem")), server.url);
        var bob = new Ws(trusting(folder.resolve("cert.pem")), server.url)) {
      JsonNode joined =
          join(alice, code, "alice", ",'z3ed':1,'since':2,'resume_token':'" + token + "'")
              .next("session_joined");
      assertThat(text(joined, "rom_hash")).isEqualTo("b");
      assertThat(text(alice.next("rom_sync"), "diff_data")).isEqualTo(patch);
      alice.next("rom_sync");
      alice.next("proposal_shared");
      alice.next("proposal_vote_received");
      assertThat(text(alice.next("participant_left"), "username"))
          .as("whose socket died with the server")
          .isEqualTo("bob");
      assertThat(alice.next("caught_up").get("seq").asInt()).as("with no verdict").isEqualTo(7);
      assertThat(alice.send("rom_sync", sync).next("ack")).isEqualTo(ack);
      join(bob, code, "bob", "").next("session_joined");
      assertThat(server.stop()).isZero();
      alice.until("server_shutdown");
    }
    assertThat(sh("cat " + data + "/z3ed/collab/server.db*"))
        .as("nor does a server that stops turn one vote of two into a majority")
        .contains("proposal_vote_received")
        .doesNotContain("proposal_updated");
  }

  private static void approveAlone(Ws member) {
    String id = text(member.send("proposal_share", "{'proposal_data':{}}").until("ack"), "id");
    member
        .send("proposal_vote", "{'proposal_id':'" + id + "','approved':true}")
        .next("proposal_vote_received");
  }

  private static HttpClient trusting(Path certificate) throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    store.setCertificateEntry(
        "server",
        CertificateFactory.getInstance("X.509")
            .generateCertificate(new ByteArrayInputStream(read(certificate).toArray())));
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(store);
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(null, trust.getTrustManagers(), null);
    return HttpClient.newBuilder().sslContext(context).build();
  }
}
