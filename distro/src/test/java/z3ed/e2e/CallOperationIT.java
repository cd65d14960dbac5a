package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/// What `agent test call` says when it reaches no workbench.
class CallOperationIT extends Desk {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          click | did you mean Click?
          Ping '[' | the request line 1 is not valid JSON
          Ping --grpc localhost | --grpc must be HOST:PORT
          Ping --grpc localhost:OWN --port OWN | but not both
          Ping --port 65536 | the port must be from 1
          Ping --timeout 0 | --timeout must be a time
          """)
  void wrongUsageIsTold(String words, String message) throws IOException {
    // A mistake that got through must not reach a workbench on the usual port.
    try (var own = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String port = String.valueOf(own.getLocalPort());
      env.put("Z3ED_HARNESS_PORT", port);
      fails("agent test call " + words.replace("OWN", port), 2, message);
    }
  }

  @Test
  void aSilentServerTimesOut() throws IOException {
    try (var silent = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      fails(
          "agent test call Ping --timeout 200ms --grpc 127.0.0.1:" + silent.getLocalPort(),
          1,
          "did not answer Ping within 0.2 s");
    }
  }

  @Test
  void helpListsTheActionsOfAnAction() {
    assertThat(run("help agent test").out())
        .contains("agent test call", "z3ed help agent test <action>");
  }
}
