package z3ed.network;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;
import z3ed.session.api.Event;
import z3ed.session.api.Line;
import z3ed.session.api.Mode;
import z3ed.session.api.Seat;

/// The client against a server that misbehaves. `NetworkIT` has the real one.
@Timeout(120)
class NetworkModeTest {
  private static final String TOKEN = "the-secret-token";

  private final ServerSocket listener = new ServerSocket(0, 8, InetAddress.ofLiteral("127.0.0.1"));
  private final String address = "ws://127.0.0.1:" + listener.getLocalPort();
  private final NetworkMode mode = new NetworkMode();
  private final List<Puppet> puppets = new ArrayList<>();
  private final Map<Setting, String> settings =
      new HashMap<>(Map.of(NetworkSettings.TIMEOUT, "30"));
  private final List<String> warnings = new CopyOnWriteArrayList<>();
  private final Invocation caller =
      (Invocation)
          Proxy.newProxyInstance(
              getClass().getClassLoader(),
              new Class<?>[] {Invocation.class},
              (_, method, arguments) ->
                  method.getName().equals("warn")
                      ? warnings.add((String) arguments[0])
                      : Optional.ofNullable(settings.get((Setting) arguments[0])));

  private Line line;

  NetworkModeTest() throws IOException {
    listener.setSoTimeout(60_000);
  }

  @AfterEach
  void stop() throws IOException {
    mode.close();
    listener.close();
    for (Puppet puppet : puppets) {
      puppet.close();
    }
  }

  @Test
  void skipsWhatIsMalformedAndAsksAgainForWhatIsMissing() throws Exception {
    Puppet server = open();
    server.send("chat_message", chat(1, "one"));
    server.send("chat_message", chat(1, "again"));
    server.send("chat_message", "'seq':2,'sender':['ben'],'message':7");
    server.send("proposal_vote_received", "'seq':3,'username':'ben','approved':'yes'");
    server.send("of_a_later_version", "'seq':4");
    server.send("chat_message", "'seq':'5','sender':'ben','message':'text for a number'");
    server.send("{\"type\":\"ack\",\"payload\":[]}");
    server.send("chat_message", chat(6, "after a gap"));

    server = resume(4);
    server.send("chat_message", chat(5, "two"));
    server.send("{\"type\": " + TOKEN);

    resume(5)
        .send("chat_message", chat(6, "a forest") + ",'metadata':[" + "[],".repeat(200_000) + "0]");

    Puppet flooding = resume(5);
    flooding.announce(1L << 40);
    assertThrows(
        IOException.class,
        () -> {
          for (int i = 0; i < 64; i++) {
            flooding.write(new byte[1 << 20]);
          }
        });

    server = accept().upgrade("");
    assertTrue(
        line.trouble().orElseThrow().contains("a message of over 16 MiB"), line.trouble()::get);
    assertEquals(List.of("one", "two"), said());
    server.read();
    server.send("error", "'code':'bad_since','seq':3");
    assertEquals("the server has lost the session's latest events", ending());
  }

  @Test
  void sendsAgainUnderOneIdUntilItIsAcknowledged() throws Exception {
    Puppet server = open();
    Future<String> shown = later(() -> line.show("map", Bytes.of(1, 2, 3)));
    JsonNode request = server.read();
    String id = "'client_id':'%s'".formatted(request.at("/payload/client_id").asText());
    server.send("error", id + ",'code':'rate_limited','retry_after_ms':10");
    assertEquals(request, server.read());
    assertEquals(List.of("the server asks for a wait of 1 s"), warnings);
    server.send("server_shutdown", "");

    server = accept().upgrade("");
    server.read();
    server.send("error", "'code':'rate_limited','retry_after_ms':10");
    while (warnings.size() < 2) {
      Thread.sleep(10);
    }

    server = resume(0);
    assertEquals(request, server.read());
    server.send("ack", "'client_id':'another','seq':0,'id':'wrong'");
    server.send("ack", id + ",'seq':1,'id':'p'");
    server.send("snapshot_shared", "'seq':1,'sender':'ann','snapshot_id':'p'");
    assertEquals("p", shown.get());
    assertEquals(1, line.ledger().events().size());

    Future<Bytes> picture = later(() -> line.picture("p"));
    server.read();
    server.send("error", "'code':'rate_limited','error':'No','retry_after_ms':3600000");
    assertEquals(List.of("try again in 3601 s"), failure(picture).hints());

    server.send("error", "'code':'kicked','error':'Out, %s\\u001b[2J'".formatted(TOKEN));
    assertEquals(
        "the server says: Out, [secret]\\u001B[2J".toLowerCase(Locale.ROOT),
        ending().toLowerCase(Locale.ROOT));
  }

  @Test
  void saysWhyItWaitsToOpen() throws Exception {
    Future<Line> opened =
        later(() -> mode.open(caller, new Seat("network", address, "ABC234", "ann", TOKEN)));
    Puppet server = accept().upgrade("");
    server.read();
    server.send("error", "'code':'rate_limited','retry_after_ms':10");
    while (warnings.isEmpty()) {
      Thread.sleep(10);
    }
    resume(0);
    opened.get();
    assertEquals(List.of("the server asks for a wait of 1 s"), warnings);
  }

  @Test
  void pingsASilentServerAndThenHangsUp() throws Exception {
    settings.put(NetworkSettings.TIMEOUT, "3");
    Puppet server = open();
    assertEquals("ping", server.read().path("type").asText());
    accept();
    assertEquals(
        Optional.of("cannot reach %s: it does not answer".formatted(address)), line.trouble());
  }

  @Test
  void answersAGoodbyeAndComesBack() throws Exception {
    assertTrue(open().sayGoodbye());
    resume(0);
  }

  @Test
  void aSeatThatIsGoneHasBeenLeft() throws Exception {
    Puppet server = open();
    Future<?> left = later(Executors.callable(line::leave));
    assertEquals("leave_session", server.read().path("type").asText());
    server.close();
    server = accept().upgrade("");
    server.read();
    server.send("error", "'code':'bad_token'");
    left.get();
    assertEquals("you are no longer a member of this session", ending());
  }

  @Test
  void linesEndWithTheBundle() throws Exception {
    Puppet server = open();
    Future<?> waiting = later(Executors.callable(() -> line.say("hello")));
    server.read();
    List<Thread> threads =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> thread.getName().matches("z3ed-(line|socket)|OkHttp http://.*"))
            .toList();
    assertTrue(threads.size() >= 2, threads::toString);
    mode.close();
    assertEquals("the network plugin was stopped", failure(waiting).getMessage());
    assertThrows(IOException.class, server::read);
    for (Thread thread : threads) {
      assertTrue(thread.join(Duration.ofSeconds(30)), thread::getName);
    }
  }

  @Test
  void refusesServersThatAreNotOurs() throws Exception {
    Callable<Seat> join =
        () -> mode.join(caller, new Mode.Door(address, "ann", "sesame"), "ABC234", TOKEN);
    Future<Seat> seat = later(join);
    Puppet plain = accept().upgrade("");
    plain.read();
    plain.send("session_joined", "'session_code':'ABC234','participants':['ann'],'messages':[]");
    assertTrue(failure(seat).getMessage().contains("is a plain yaze-server"));

    seat = later(join);
    accept()
        .answer(
            "307 Elsewhere\r\nContent-Length: 0\r\nLocation: http://127.0.0.1:%d/other"
                .formatted(listener.getLocalPort()));
    assertTrue(failure(seat).hints().getFirst().startsWith("z3ed follows no redirect"));

    seat = later(join);
    for (int i = 0; i < 3; i++) {
      accept().upgrade("Sec-WebSocket-Extensions: permessage-deflate\r\n");
    }
    assertTrue(failure(seat).getMessage().endsWith("it insists on a WebSocket extension"));
  }

  private Puppet accept() throws IOException {
    puppets.add(new Puppet(listener));
    return puppets.getLast();
  }

  private Puppet open() throws Exception {
    Future<Line> opened =
        later(() -> mode.open(caller, new Seat("network", address, "ABC234", "ann", TOKEN)));
    Puppet server = resume(0);
    line = opened.get();
    return server;
  }

  private Puppet resume(int since) throws Exception {
    Puppet server = accept().upgrade("");
    assertEquals(since, server.read().at("/payload/since").intValue());
    server.send("session_joined", welcome(since));
    server.send("caught_up", "'seq':" + since);
    return server;
  }

  private static String welcome(int seq) {
    return "'session_code':'ABC234','username':'ann','host':'ann','decision':'all','resume_token':'%s','seq':%d"
        .formatted(TOKEN, seq);
  }

  private static String chat(int seq, String text) {
    return "'seq':%d,'sender':'ben','message':'%s'".formatted(seq, text);
  }

  private List<String> said() {
    return line.ledger().events().stream().map(event -> ((Event.Said) event).text()).toList();
  }

  /// Why the line ends.
  private String ending() {
    return assertThrows(
            UserError.class,
            () -> {
              while (!Thread.currentThread().isInterrupted()) {
                line.await(line.ledger(), Duration.ofMinutes(1));
              }
            })
        .getMessage();
  }

  private static <T> Future<T> later(Callable<T> work) {
    var task = new FutureTask<>(work);
    Thread.ofPlatform().daemon().start(task);
    return task;
  }

  private static UserError failure(Future<?> work) {
    return assertInstanceOf(
        UserError.class, assertThrows(ExecutionException.class, work::get).getCause());
  }
}
