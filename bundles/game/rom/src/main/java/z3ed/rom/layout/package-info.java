/// How several codecs find their tables: by operands, and by what other tools have rearranged.
@Export
@Version("0.1.0")
@NullMarked
package z3ed.rom.layout;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
