package z3ed.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.FutureTask;
import okhttp3.HttpUrl;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProxyingTest {
  @ParameterizedTest
  @CsvSource({
    "https://api.example.com, '', true",
    "https://api.example.com, ample.com, true",
    "https://api.example.com, 'other.org, .Example.com', false",
    "https://api.example.com, *, false",
    "http://api.example.com, '', false",
    "https://192.168.0.2, '', false"
  })
  void onlyHttpsToAnOutsideHostIsForTheProxy(String url, String exceptions, boolean covered) {
    assertThat(Proxying.covers(HttpUrl.get(url), exceptions)).isEqualTo(covered);
  }

  /// The one socket stands for both the proxy and the server behind it.
  @Test
  void theProxyIsAskedForATunnelWithItsPassword() throws Exception {
    try (var listener = new ServerSocket(0, 0, InetAddress.ofLiteral("127.0.0.1"))) {
      var heard =
          new FutureTask<>(() -> {
            try (Socket socket = listener.accept()) {
              var in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
              List<String> head = in.lines().takeWhile(line -> !line.isEmpty()).toList();
              socket
                  .getOutputStream()
                  .write("HTTP/1.1 403 No\r\nContent-Length: 0\r\n\r\n".getBytes(UTF_8));
              return head;
            }
          });
      Thread.ofPlatform().daemon().start(heard);
      String place = "127.0.0.1:" + listener.getLocalPort();
      OkHttpClient client =
          Proxying.through("me:p%40ss@" + place, new OkHttpClient.Builder()).build();
      assertThatThrownBy(
              () -> client.newCall(new Request.Builder().url("https://" + place).build()).execute())
          .hasMessageContaining("403");
      assertThat(heard.get())
          .contains("CONNECT " + place + " HTTP/1.1", "Proxy-Authorization: Basic bWU6cEBzcw==");
    }
  }
}
