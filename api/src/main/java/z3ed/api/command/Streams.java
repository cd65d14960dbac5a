package z3ed.api.command;

import java.io.InputStream;
import java.io.OutputStream;

/// A caller's own streams, for a command that holds a conversation or speaks a protocol. Nothing
/// written here is made inert.
public record Streams(InputStream in, OutputStream out, OutputStream err) {}
