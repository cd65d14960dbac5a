package z3ed.api.command;

import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.rom.Rom;

/// Reads the ROM and answers. It names files only through [InputFile] and [OutputFile] options, so
/// it is safe in a script and in a model's hands.
@ConsumerType
public non-sealed interface Query<R extends Record> extends CommandHandler {
  /// `rom` is opened when first used, so a query that leaves it alone needs none.
  R run(Rom rom, Call call);
}
