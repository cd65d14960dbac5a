/// A command is declared once. Its parser, help, output formats and description for models all come
/// from that declaration.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.api.command;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
