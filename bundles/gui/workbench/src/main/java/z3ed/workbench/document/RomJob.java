package z3ed.workbench.document;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.command.Sandbox;
import z3ed.api.rom.Rom;
import z3ed.api.rom.Transaction;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.workbench.api.Job;

/// A [Job], whose edits collect in a sandbox of its own.

public final class RomJob implements Job {
  private final Invocation caller;
  private final @Nullable Document document;
  private final boolean asShown;
  private @Nullable Sandbox sandbox;

  /// @param asShown whether a preview stands in for the working copy
  RomJob(Invocation caller, @Nullable Document document, boolean asShown) {
    this.caller = document == null ? caller : caller.withRom(document.file());
    this.document = document;
    this.asShown = asShown;
  }

  public Document document() {
    if (document == null) {
      throw new UserError("no ROM is open").hint("File → Open chooses one");
    }
    return document;
  }

  @Override
  public Invocation caller() {
    return caller;
  }

  @Override
  public Sandbox sandbox() {
    if (sandbox == null) {
      Document.State state = document().state();
      RomBytes rom = asShown ? document().shown() : state.working();
      sandbox = caller.sandbox(true);
      sandbox.restore(new Sandbox.State(state.base(), rom, List.of(), new TreeMap<>()));
    }
    return sandbox;
  }

  @Override
  public Rom rom() {
    return caller.service(Workspace.class).open(sandbox().state().result(), caller);
  }

  @Override
  public JsonNode run(Object... words) {
    Sandbox.Ran ran = sandbox().run(texts(words));
    ran.warnings().forEach(caller::warn);
    return ran.answer() == null ? Json.object() : json(ran.answer());
  }

  @Override
  public void change(Consumer<Transaction> change) {
    Sandbox.State before = sandbox().state();
    Draft draft = caller.service(Workspace.class).draft(before.result(), caller, true);
    change.accept(draft);
    RomBytes result = draft.finish();
    List<String> notes =
        Stream.concat(before.notes().stream(), draft.notes().stream()).distinct().toList();
    sandbox().restore(new Sandbox.State(before.base(), result, notes, before.files()));
  }

  @Override
  public JsonNode command(Object... words) {
    return json(caller.run(texts(words)));
  }

  @Override
  public String lend(Path file) {
    String name = plainName(file);
    Sandbox.State state = sandbox().state();
    var files = new TreeMap<>(state.files());
    files.put(name, Bytes.read(file, Text.LIMIT));
    sandbox().restore(new Sandbox.State(state.base(), state.result(), state.notes(), files));
    return name;
  }

  @Override
  public void keep(Path file, Consumer<String> write) {
    String name = plainName(file);
    write.accept(name);
    Bytes content = sandbox().state().files().get(name);
    if (content == null) {
      throw new UserError("nothing was written under the name " + file.getFileName());
    } else if (RomFile.isAt(file)) {
      throw RomFile.notReplaced(file);
    }
    AtomicFile.write(file, content);
  }

  /// A sandbox takes only plain names, and a command goes by the ending.
  private static String plainName(Path file) {
    String name = "_" + String.valueOf(file.getFileName()).replaceAll("[^\\p{L}\\p{N} ._-]", "_");
    return name.substring(Math.max(name.startsWith("_-") ? 0 : 1, name.length() - 100));
  }

  private static List<String> texts(Object... words) {
    return Stream.of(words).map(String::valueOf).toList();
  }

  private JsonNode json(Record result) {
    return Json.tree(caller.json(result), "the command's result");
  }
}
