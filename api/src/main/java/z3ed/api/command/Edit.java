package z3ed.api.command;

import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.rom.Transaction;

/// Changes the ROM. The transaction reports what changed and records it in the history, and the
/// command gets the options in [EditOptions]. It names files only as a [Query] does.
@ConsumerType
public non-sealed interface Edit extends CommandHandler {
  void run(Transaction tx, Call call);

  /// False when the options given turn the edit to a file, and it will not use the transaction.
  default boolean needsRom() {
    return true;
  }
}
