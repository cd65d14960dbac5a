/// The port: HTTP and WebSocket on Netty, with the memory that a client can take kept small.
@NullMarked
package z3ed.server.net;

import org.jspecify.annotations.NullMarked;
