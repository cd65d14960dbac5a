/// The mouse and the keyboard: a client's requests as events, and a person's events as requests.
@NullMarked
package z3ed.harness.input;

import org.jspecify.annotations.NullMarked;
