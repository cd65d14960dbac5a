package z3ed.server.net;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.netty.buffer.ByteBuf;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import z3ed.server.core.Frames;
import z3ed.server.core.Limits;
import z3ed.server.core.Refusal;

/// A message from a client, as it arrives. A large one goes to a nameless file, so that it takes no
/// memory however slowly it comes.
final class Spool {
  private static final int SMALL = 16 << 10;
  private static final long ALL_FILES = 1L << 30;

  private final AtomicLong spooled;
  private byte[] start = {};
  private @Nullable FileChannel file;
  private long size;
  private long counted;
  private boolean lost;

  Spool(AtomicLong spooled) {
    this.spooled = spooled;
  }

  void add(ByteBuf part) {
    int length = part.readableBytes();
    size += length;
    if (size <= SMALL) {
      start = Arrays.copyOf(start, (int) size);
      part.readBytes(start, start.length - length, length);
    } else if (lost || size > Limits.FRAME || !write(part)) {
      lost = true;
      discard();
    }
  }

  private boolean write(ByteBuf part) {
    counted += part.readableBytes();
    if (spooled.addAndGet(part.readableBytes()) > ALL_FILES) {
      return false;
    }
    try {
      if (file == null) {
        file =
            FileChannel.open(
                Files.createTempFile("z3ed-frame", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
      }
      while (part.isReadable()) {
        part.readBytes(file, part.readableBytes());
      }
      return true;
    } catch (IOException _) {
      return false;
    }
  }

  boolean isInFile() {
    return file != null;
  }

  /// Throws a [Refusal] unless all of it was kept and is a JSON object.
  ObjectNode read() {
    if (size > Limits.FRAME) {
      throw new Refusal(
          "too_large", "Frame too large (%d bytes, max %d)".formatted(size, Limits.FRAME));
    }
    try {
      if (!lost) {
        return file == null
            ? Frames.decode(start)
            : Frames.decode(
                new SequenceInputStream(
                    new ByteArrayInputStream(start), Channels.newInputStream(file.position(0))));
      }
    } catch (IOException _) {
      // Refused below.
    } finally {
      discard();
    }
    throw new Refusal("unavailable", "The server has no room for a large frame. Please try again.");
  }

  void discard() {
    if (counted > 0) {
      spooled.addAndGet(-counted);
      counted = 0;
    }
    try {
      if (file != null) {
        file.close();
      }
    } catch (IOException _) {
      // It is not wanted.
    }
    file = null;
  }
}
