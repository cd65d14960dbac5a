/// Serves the tools to MCP clients.
@NullMarked
package z3ed.mcp;

import org.jspecify.annotations.NullMarked;
