package z3ed.grpc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import io.grpc.InsecureServerCredentials;
import io.grpc.okhttp.OkHttpServerBuilder;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport.Connection;
import z3ed.api.harness.HarnessTransport.Driver;
import z3ed.api.harness.HarnessTransport.Refusal;
import z3ed.api.store.Json;

class GrpcTransportTest {
  private static final InetSocketAddress ANY_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  private static final Duration PATIENCE = Duration.ofSeconds(30);

  private final GrpcTransport transport = new GrpcTransport();

  @AfterEach
  void stop() {
    transport.close();
  }

  private Connection serve(Driver driver) {
    return transport.connect(transport.listen(ANY_PORT, driver).address(), PATIENCE);
  }

  private static JsonNode json(String text) {
    return Json.parse(text.replace('\'', '"'), "the test");
  }

  private static UserError errorOf(Driver client, String operation, String request) {
    return catchThrowableOfType(UserError.class, () -> client.perform(operation, json(request)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Click | {'type':'LEFT','x':0,'widgetKey':'é→','item':''} | {'type':'CLICK_TYPE_LEFT','widget_key':'é→','x':0}
          Drag | {'from_x':-3,'via':[{'x':1},{}],'modifiers':['ctrl']} | {'from_x':-3,'via':[{'x':1},{}],'modifiers':['ctrl']}
          ReadBytes | {'offset':4294967295,'length':'0x10'} | {'offset':4294967295,'length':16}
          ReplayTest | {'parameter_overrides':{'a':'','b':'c'}} | {'parameter_overrides':{'a':'','b':'c'}}
          SubmitRomProposal | {'write_bytes':{'data':'AP8='}} | {'write_bytes':{'data':'AP8='}}
          SetZoom | {'zoom':0.25} | {'zoom':0.25}
          """)
  void theDriverGetsWhatWasAsked(String operation, String sent, String expected) {
    var heard = new AtomicReference<String>();
    serve(
            (name, request) -> {
              heard.set(name + request);
              return Json.object();
            })
        .perform(operation, json(sent));
    assertThat(heard.get()).isEqualTo(operation + json(expected));
  }

  @Test
  void anAnswerHasItsZerosAndItsNumbersAsNumbers() {
    Connection client =
        serve((_, _) ->
            json("{'queued_at_ms':1800000000000,'status':'TEST_STATUS_PASSED','more':1}"));
    assertThat(client.perform("GetTestStatus", json("{}")).toString())
        .contains(
            "\"queued_at_ms\":1800000000000,", "\"TEST_STATUS_PASSED\"", "\"error_message\":\"\"");
    assertThat(client.perform("Click", json("{}")).get("success").toString()).isEqualTo("false");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          Clack | {} | there is no operation 'Clack'
          Click | {'targt':'a'} | ClickRequest has no field 'targt'
          Click | {'type':'TRIPLE'} | type must be one of CLICK_TYPE_UNSPECIFIED
          Click | {'x':1.5} | x must be a whole number
          Click | {'modifiers':'ctrl'} | modifiers must be a list
          ReadBytes | {'offset':-1} | offset must be a whole number from 0 to 4294967295
          ReadBytes | {'offset':4294967296} | offset must be a whole number
          WriteBytes | {'data':'!'} | data must be Base64
          SubmitRomProposal | {'write_bytes':{},'dungeon_tile':{}} | give only one of
          """)
  void aWrongRequestIsNeverSent(String operation, String request, String message) {
    UserError error = errorOf(serve((_, _) -> Json.object()), operation, request);
    assertThat(error).hasMessageStartingWith(message);
    assertThat(error.kind()).isEqualTo(UserError.Kind.USAGE);
  }

  @ParameterizedTest
  @EnumSource
  void aRefusalArrivesWithItsHints(Refusal refusal) {
    UserError error =
        errorOf(
            serve((_, _) -> {
              throw refusal.because("no → never").hint("this").hint("that");
            }),
            "Ping",
            "{}");
    assertThat(error).hasMessage("no → never");
    assertThat(error.hints()).containsExactly("this", "that");
    assertThat(Refusal.of(error)).isEqualTo(refusal);
  }

  @Test
  void aBugAndALongErrorAreStillAnswered() {
    Connection client =
        serve((name, _) -> {
          throw name.equals("Ping")
              ? new IllegalStateException("oops")
              : new UserError("→".repeat(99_999));
        });
    assertThat(errorOf(client, "Ping", "{}")).hasMessageContainingAll("internal error", "oops");
    assertThat(errorOf(client, "Click", "{}")).hasMessageEndingWith("→→...");
  }

  @Test
  void theLargestRomFitsInOneMessage() {
    byte[] rom = new byte[8 << 20];
    rom[rom.length - 1] = 7;
    JsonNode answer =
        serve((_, _) -> Json.object().put("data", rom)).perform("ReadBytes", json("{}"));
    assertThat(java.util.Base64.getDecoder().decode(answer.get("data").asText())).isEqualTo(rom);
  }

  @Test
  void anOperationThatTheServerLacksIsNamed() throws IOException {
    var bare =
        OkHttpServerBuilder.forPort(ANY_PORT, InsecureServerCredentials.create()).build().start();
    try {
      var address = new InetSocketAddress(ANY_PORT.getAddress(), bare.getPort());
      assertThat(errorOf(transport.connect(address, PATIENCE), "Drag", "{}"))
          .hasMessageEndingWith("does not offer Drag");
    } finally {
      bare.shutdownNow();
    }
  }

  @Test
  void aPortInUseIsNamed() throws IOException {
    try (var taken = new ServerSocket(0, 1, ANY_PORT.getAddress())) {
      var address = (InetSocketAddress) taken.getLocalSocketAddress();
      assertThatThrownBy(() -> transport.listen(address, (_, request) -> request))
          .isInstanceOf(UserError.class)
          .hasMessageEndingWith(address.getPort() + ": the port is in use");
    }
  }

  @Test
  void aClientTellsOfAServerThatHasGoneAndFindsItsSuccessor() throws IOException {
    Driver echo = (_, request) -> request;
    var first = transport.listen(ANY_PORT, echo);
    Connection client = transport.connect(first.address(), PATIENCE);
    client.perform("Ping", json("{}"));
    first.close();
    // The first may still meet the old connection.
    assertThat(Refusal.of(errorOf(client, "Ping", "{}"))).isEqualTo(Refusal.UNAVAILABLE);
    assertThat(errorOf(client, "Ping", "{}")).hasMessageStartingWith("nothing listens on");
    transport.listen(first.address(), echo);
    assertThat(client.perform("Ping", json("{'message':'again'}")).get("message").asText())
        .isEqualTo("again");
  }

  @Test
  void aSilentServerTimesOutAndClosingEndsEveryThread() throws InterruptedException {
    var earlier = Thread.getAllStackTraces().keySet();
    var listener =
        transport.listen(
            ANY_PORT,
            (_, request) -> {
              try {
                new CountDownLatch(1).await();
                return request;
              } catch (InterruptedException e) {
                throw UserError.cancelled(e);
              }
            });
    assertThat(errorOf(transport.connect(listener.address(), Duration.ofMillis(500)), "Ping", "{}"))
        .hasMessageEndingWith("did not answer Ping within 0.5 s");
    List<Thread> threads =
        Thread.getAllStackTraces().keySet().stream()
            .filter(thread -> !earlier.contains(thread))
            .filter(thread -> thread.getName().matches("(?i).*(grpc|okhttp|okio).*"))
            .toList();
    assertThat(threads).isNotEmpty().allMatch(thread -> !thread.getName().startsWith("grpc-"));
    transport.close();
    for (Thread thread : threads) {
      assertThat(thread.join(PATIENCE)).as(thread.getName()).isTrue();
    }
  }
}
