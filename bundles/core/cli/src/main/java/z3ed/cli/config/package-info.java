/// `z3ed config`: the settings that bundles and plugins declare.
@NullMarked
package z3ed.cli.config;

import org.jspecify.annotations.NullMarked;
