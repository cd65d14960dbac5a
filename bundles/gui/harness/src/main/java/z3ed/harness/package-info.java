/// Operates the workbench for agents and tests, whatever the transport.
@NullMarked
package z3ed.harness;

import org.jspecify.annotations.NullMarked;
