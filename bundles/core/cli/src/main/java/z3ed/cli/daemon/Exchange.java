package z3ed.cli.daemon;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;

/// A launcher's three streams, for as long as its command runs.
final class Exchange implements AutoCloseable {
  /// Past this, starting `cat` on a file is quicker than a shell's own reading.
  private static final int LONGEST_INLINE = 16 * 1024;

  private final Wire wire;
  private final Path scratch;
  private final Map<String, Exchange> waitingForInput;
  private final List<Path> files = new ArrayList<>();
  private final BlockingQueue<Wire> offeredInput = new LinkedBlockingQueue<>();
  private final CountDownLatch inputWhole = new CountDownLatch(1);
  private volatile @Nullable Wire input;

  /// While the command waits for its standard input, `waitingForInput` has it under a ticket.
  Exchange(Wire wire, Path scratch, Map<String, Exchange> waitingForInput) {
    this.wire = wire;
    this.scratch = scratch;
    this.waitingForInput = waitingForInput;
  }

  /// Listens to the launcher until it cancels or is gone.
  void awaitHangUp() {
    try {
      while (wire.field().equals("whole")) {
        inputWhole.countDown();
      }
    } catch (IOException _) {
      // Gone.
    }
  }

  /// The launcher's stream `number`, 1 or 2. What is written goes out at each flush.
  OutputStream output(int number) {
    return new ByteArrayOutputStream() {
      @Override
      public synchronized void flush() throws IOException {
        byte[] text = toByteArray();
        reset();
        if (text.length > LONGEST_INLINE || new String(text, ISO_8859_1).contains("\0")) {
          files.add(Files.createTempFile(scratch, "output", null));
          Files.write(files.getLast(), text);
          wire.send("f" + number + files.getLast());
        } else if (text.length > 0) {
          wire.send("t" + number + text.length, Bytes.copyOf(text));
        }
      }
    };
  }

  /// The launcher's standard input. It is not touched unless the command reads it.
  InputStream input() {
    return new InputStream() {
      @Override
      public int read() throws IOException {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
      }

      @Override
      public int read(byte[] buffer, int offset, int length) throws IOException {
        try {
          int count = connected().read(buffer, offset, length);
          if (count < 0 && inputWhole.getCount() > 0) {
            // Half a script must not pass for a whole one, so the launcher has to vouch for the
            // end.
            wire.send("w");
            inputWhole.await();
          }
          return count;
        } catch (InterruptedException _) {
          Thread.currentThread().interrupt();
          throw new InterruptedIOException("cancelled");
        }
      }
    };
  }

  /// A shell cannot close one direction of a socket, so the input comes over a second one.
  private Wire connected() throws IOException, InterruptedException {
    if (input == null) {
      String ticket = Address.secret();
      waitingForInput.put(ticket, this);
      try {
        wire.send("i" + ticket);
        input = offeredInput.poll(30, TimeUnit.SECONDS);
      } finally {
        waitingForInput.remove(ticket);
      }
    }
    if (input == null) {
      throw new IOException("the launcher did not send it");
    }
    return input;
  }

  /// Wakes a command that is waiting for input, which an interrupt does not.
  void dropInput() {
    try {
      if (input != null) {
        input.close();
      }
    } catch (IOException _) {
      // It is closed all the same.
    }
  }

  boolean hasFiles() {
    return !files.isEmpty();
  }

  void offerInput(Wire second) {
    offeredInput.add(second);
  }

  @Override
  public void close() throws IOException {
    for (Path file : files) {
      Files.deleteIfExists(file);
    }
    dropInput();
  }
}
