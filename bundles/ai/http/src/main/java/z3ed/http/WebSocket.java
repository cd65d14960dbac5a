package z3ed.http;

import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.SocketTimeoutException;
import java.security.cert.Certificate;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import okhttp3.ConnectionSpec;
import okhttp3.Dispatcher;
import okhttp3.HttpUrl;
import okhttp3.Interceptor;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import okhttp3.WebSocketListener;
import okio.ByteString;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;

/// A client's WebSocket for text. One thread receives, and any may send. An interrupt ends a wait.
public final class WebSocket implements AutoCloseable {
  /// The largest message, either way.
  public static final int LIMIT = 16 * RomBytes.MIB;

  private static final String EXTENSIONS = "Sec-WebSocket-Extensions";
  private static final int NORMAL_CLOSURE = 1000;

  /// Opens sockets to one address. It keeps nothing of the call that made it.
  public interface Dialer {
    WebSocket dial() throws IOException, InterruptedException;
  }

  /// The server answered in HTTP, and did not switch protocols.
  public static final class Declined extends IOException {
    private static final long serialVersionUID = 1;

    private final int status;

    Declined(int status) {
      super("it answered with HTTP status " + status);
      this.status = status;
    }

    public int status() {
      return status;
    }
  }

  /// Text, or the [IOException] that ended it. While this is full, the server has to wait.
  private final BlockingQueue<Object> arrivals = new ArrayBlockingQueue<>(4);

  private final ExecutorService reader =
      Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().name("z3ed-socket").factory());
  private final Meter meter = new Meter(LIMIT);
  private final okhttp3.WebSocket socket;

  private WebSocket(OkHttpClient shared, HttpUrl url) {
    socket =
        shared
            .newBuilder()
            .dispatcher(new Dispatcher(reader))
            .socketFactory(new PromptSockets(meter::socket))
            .build()
            .newWebSocket(
                new Request.Builder().url(url).header("User-Agent", "z3ed").build(),
                new Listener());
  }

  /// Sockets go through the caller's proxy, and follow no redirect.
  ///
  /// @param trusted certificates that count beside the system's
  /// @param patience how long it may take to open one
  public static Dialer to(
      Call call, Address address, List<Certificate> trusted, Duration patience) {
    HttpUrl url = HttpUrl.get(address.toString());
    var client =
        new OkHttpClient.Builder()
            .followRedirects(false)
            .connectTimeout(patience)
            .readTimeout(patience)
            .writeTimeout(Duration.ZERO)
            .addInterceptor(WebSocket::uncompressed);
    if (!url.isHttps()) {
      // This spares loading the system's certificates.
      client.connectionSpecs(List.of(ConnectionSpec.CLEARTEXT));
    } else if (!trusted.isEmpty()) {
      Trust.add(trusted, client);
    }
    Proxying.route(client, url, call);
    OkHttpClient shared = client.build();
    return () -> new WebSocket(shared, url).opened(patience);
  }

  /// A compressed message could swell past the limit.
  private static Response uncompressed(Interceptor.Chain chain) throws IOException {
    Response response =
        chain.proceed(chain.request().newBuilder().removeHeader(EXTENSIONS).build());
    if (response.header(EXTENSIONS) != null) {
      chain.call().cancel();
      okio.Socket upgraded = response.socket();
      if (upgraded != null) {
        upgraded.getSource().close();
        upgraded.getSink().close();
      }
      response.close();
      throw new ProtocolException("it insists on a WebSocket extension");
    }
    return response;
  }

  private WebSocket opened(Duration patience) throws IOException, InterruptedException {
    try {
      if (receive(patience) == null) {
        throw new SocketTimeoutException();
      }
      return this;
    } catch (IOException | InterruptedException e) {
      close();
      throw e;
    }
  }

  /// Does not wait. If it cannot be sent, [#receive] soon fails.
  public void send(String text) {
    socket.send(text);
  }

  /// The next message, or null once no byte has come or gone for `silence`.
  public @Nullable String receive(Duration silence) throws IOException, InterruptedException {
    for (Duration left = silence; left.isPositive(); left = silence.minus(meter.silence())) {
      Object next = arrivals.poll(left.toNanos(), TimeUnit.NANOSECONDS);
      if (next instanceof IOException failure) {
        throw failure;
      } else if (next instanceof String text) {
        return text;
      }
    }
    return null;
  }

  @Override
  public void close() {
    socket.cancel();
    reader.shutdownNow();
  }

  private final class Listener extends WebSocketListener {
    /// The first arrival is empty, and tells that it is open.
    @Override
    public void onOpen(okhttp3.WebSocket from, Response response) {
      arrive("");
    }

    @Override
    public void onMessage(okhttp3.WebSocket from, String text) {
      meter.messageEnded();
      arrive(text);
    }

    @Override
    public void onMessage(okhttp3.WebSocket from, ByteString bytes) {
      arrive(new ProtocolException("it sent a message that is not text"));
    }

    /// OkHttp lets go of the connection only once a goodbye has been answered.
    @Override
    public void onClosing(okhttp3.WebSocket from, int code, String reason) {
      from.close(NORMAL_CLOSURE, null);
    }

    @Override
    public void onClosed(okhttp3.WebSocket from, int code, String reason) {
      arrive(new EOFException());
    }

    @Override
    public void onFailure(okhttp3.WebSocket from, Throwable cause, @Nullable Response response) {
      arrive(
          response != null && response.code() != 101
              ? new Declined(response.code())
              : cause instanceof IOException ? cause : new IOException(cause));
    }

    private void arrive(Object next) {
      try {
        // The writer's thread may report a failure too, and closing does not interrupt that one.
        while (!reader.isShutdown() && !arrivals.offer(next, 1, TimeUnit.SECONDS)) {
          meter.touch();
        }
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
