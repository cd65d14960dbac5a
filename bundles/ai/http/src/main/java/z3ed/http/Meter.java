package z3ed.http;

import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import z3ed.api.Numbers;

/// Watches the bytes beneath a [WebSocket]. OkHttp would gather a message of any size, and cannot
/// tell one that comes slowly from a dead connection.
final class Meter {
  private final int limit;
  private final AtomicLong gathered = new AtomicLong();
  private volatile long moved = System.nanoTime();

  Meter(int limit) {
    this.limit = limit;
  }

  void messageEnded() {
    gathered.set(0);
  }

  void touch() {
    moved = System.nanoTime();
  }

  /// How long no byte has moved, either way.
  Duration silence() {
    return Duration.ofNanos(System.nanoTime() - moved);
  }

  Socket socket() {
    return new Socket() {
      @Override
      public InputStream getInputStream() throws IOException {
        return new FilterInputStream(super.getInputStream()) {
          @Override
          public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = in.read(bytes, offset, length);
            touch();
            if (gathered.addAndGet(count) > limit) {
              throw new ProtocolException("it sent a message of over " + Numbers.size(limit));
            }
            return count;
          }
        };
      }

      @Override
      public OutputStream getOutputStream() throws IOException {
        return new FilterOutputStream(super.getOutputStream()) {
          @Override
          public void write(byte[] bytes, int offset, int length) throws IOException {
            out.write(bytes, offset, length);
            touch();
          }
        };
      }
    };
  }
}
