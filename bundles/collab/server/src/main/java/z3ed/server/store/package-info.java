/// Where the server keeps its sessions: one append-only log for each, in SQLite or PostgreSQL.
@NullMarked
package z3ed.server.store;

import org.jspecify.annotations.NullMarked;
