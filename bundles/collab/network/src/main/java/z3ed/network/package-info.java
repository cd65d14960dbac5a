/// Sessions on a server, over WebSocket.
@NullMarked
package z3ed.network;

import org.jspecify.annotations.NullMarked;
