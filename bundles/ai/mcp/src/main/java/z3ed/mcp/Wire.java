package z3ed.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCMessage;
import io.modelcontextprotocol.modern.JsonRpc.JSONRPCResponse;
import io.modelcontextprotocol.modern.McpSchema.ErrorCodes;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Streams;

/// JSON-RPC, a message a line. The SDK's own transports each speak only some revisions, and drop
/// the requests in flight when the input ends.
final class Wire {
  static final McpJsonMapper MAPPER =
      new JacksonMcpJsonMapper(
          JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).build());

  private static final int LONGEST = 16 * RomBytes.MIB;

  private final InputStream in;
  private final OutputStream out;

  Wire(Streams streams) {
    in = new BufferedInputStream(streams.in());
    out = streams.out();
  }

  /// Hands on each message until the input ends. A line that is none gets an error.
  void read(Consumer<JSONRPCMessage> receiver) {
    try {
      for (int next = 0; next != -1; ) {
        var line = new ByteArrayOutputStream();
        while ((next = in.read()) != -1 && next != '\n') {
          if (line.size() <= LONGEST) {
            line.write(next);
          }
        }
        if (line.size() > LONGEST) {
          refuse(null, ErrorCodes.INVALID_REQUEST, "the message is over the limit of 16 MiB");
        } else {
          receive(line.toString(UTF_8), receiver);
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("read", "standard input", e);
    }
  }

  private void receive(String line, Consumer<JSONRPCMessage> receiver) {
    if (line.isBlank()) {
      return;
    }
    JSONRPCMessage message;
    try {
      message = JsonRpc.deserializeMessage(MAPPER, line);
    } catch (IOException _) {
      refuse(null, ErrorCodes.PARSE_ERROR, "the line is not one JSON object");
      return;
    } catch (JsonRpc.InvalidMessageException e) {
      refuse(e.id(), ErrorCodes.INVALID_REQUEST, "the line is not one JSON-RPC 2.0 message");
      return;
    }
    receiver.accept(message);
  }

  private void refuse(@Nullable Object id, int code, String reason) {
    send(JSONRPCResponse.error(id, new JSONRPCResponse.JSONRPCError(code, reason)));
  }

  /// `message` is of any revision.
  synchronized void send(Object message) {
    try {
      out.write((MAPPER.writeValueAsString(message) + "\n").getBytes(UTF_8));
      out.flush();
    } catch (IOException e) {
      throw UserError.cannot("write", "standard output", e);
    }
  }
}
