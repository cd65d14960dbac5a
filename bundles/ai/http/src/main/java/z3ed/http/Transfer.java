package z3ed.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import okio.Buffer;
import okio.BufferedSource;
import okio.ForwardingSource;
import okio.Okio;
import okio.Source;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;

/// One request on the wire. A socket does not notice an interrupt, so another thread reads it, and
/// the caller's waits only for that one.
final class Transfer implements AutoCloseable {
  private static final int LIMIT = 32 * RomBytes.MIB;
  private static final int GLANCE_MILLIS = 100;

  /// A redirect would take a key along to another host.
  private static final OkHttpClient CLIENT =
      new OkHttpClient.Builder()
          .followRedirects(false)
          .socketFactory(new PromptSockets(Socket::new))
          .build();

  sealed interface Piece {}

  /// The headers' names are in lower case.
  record Head(int status, Map<String, String> headers) implements Piece {}

  private record Line(String text) implements Piece {}

  private record End(@Nullable Exception failure) implements Piece {}

  private final BlockingQueue<Piece> pieces = new LinkedBlockingQueue<>();
  private final Call caller;
  private final okhttp3.Call call;
  private boolean ended;

  /// Starts a POST of `body`, or a GET if there is none.
  Transfer(
      Call caller,
      String url,
      Map<String, String> headers,
      @Nullable String body,
      Duration silence) {
    this.caller = caller;
    var request = new Request.Builder().url(url).header("User-Agent", "z3ed");
    headers.forEach(request::header);
    if (body != null) {
      request.post(RequestBody.create(body.getBytes(UTF_8), MediaType.get("application/json")));
    }
    var client = CLIENT.newBuilder().readTimeout(silence).writeTimeout(silence);
    Proxying.route(client, HttpUrl.get(url), caller);
    call = client.build().newCall(request.build());
    Thread.ofPlatform().daemon().name("z3ed-http").start(() -> pieces.add(receive()));
  }

  private End receive() {
    try (Response response = call.execute()) {
      var headers = new HashMap<String, String>();
      response.headers().toMultimap().forEach((name, all) -> headers.put(name, all.getLast()));
      pieces.add(new Head(response.code(), headers));
      BufferedSource body = Okio.buffer(bounded(response.body().source()));
      for (String line = body.readUtf8Line(); line != null; line = body.readUtf8Line()) {
        pieces.add(new Line(line));
      }
      return new End(null);
    } catch (IOException | RuntimeException e) {
      return new End(e);
    }
  }

  private static Source bounded(Source source) {
    return new ForwardingSource(source) {
      private long size;

      @Override
      public long read(Buffer sink, long most) throws IOException {
        long count = super.read(sink, most);
        size += count;
        if (size > LIMIT) {
          throw new UserError("the reply is larger than " + Numbers.size(LIMIT));
        }
        return count;
      }
    };
  }

  /// To be asked first, and once.
  Head head() throws IOException {
    return (Head) next();
  }

  /// The body's next line, or null at its end.
  @Nullable String line() throws IOException {
    return !ended && next() instanceof Line(String text) ? text : null;
  }

  private Piece next() throws IOException {
    Piece piece = null;
    try {
      while (piece == null) {
        caller.checkCancelled();
        piece = pieces.poll(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
      }
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
    if (piece instanceof End end) {
      ended = true;
      if (end.failure() instanceof IOException e) {
        throw e;
      } else if (end.failure() instanceof RuntimeException e) {
        throw e;
      }
    }
    return piece;
  }

  /// Hanging up is what makes a server stop working on the reply.
  @Override
  public void close() {
    if (!ended) {
      call.cancel();
    }
  }
}
