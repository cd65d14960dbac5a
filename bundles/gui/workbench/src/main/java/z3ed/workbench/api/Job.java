package z3ed.workbench.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;

/// What a piece of background work may use. Nothing from it but values may be kept afterwards, as a
/// plugin may be swapped by then. Each word of a command is turned to text.
@ProviderType
public interface Job {
  /// The call, turned to the open ROM. Its `romFile` is the file's content, not the working copy.
  Invocation caller();

  /// The working copy, with this job's edits. Throws [UserError] if no ROM is open.
  Rom rom();

  /// Runs a query or an edit on the working copy. Returns the query's JSON, or an empty object.
  JsonNode run(Object... words);

  /// Edits entries of the working copy in one transaction.
  void change(Consumer<Transaction> change);

  /// Runs any command as the command line would, on the ROM's file, and returns its JSON.
  JsonNode command(Object... words);

  /// Lets [#run] read a file of the user's, and returns the word that names it there.
  String lend(Path file);

  /// Gives `write` a word that names a file for [#run], and puts what it wrote there in `file`. It
  /// never replaces a ROM.
  void keep(Path file, Consumer<String> write);

  /// The working copy, for what the rest do not cover.
  Sandbox sandbox();
}
