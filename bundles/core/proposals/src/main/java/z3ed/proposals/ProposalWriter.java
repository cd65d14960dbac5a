package z3ed.proposals;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.Times;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Delta;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Proposals.Status;
import z3ed.api.workspace.Proposals.Stored;
import z3ed.api.workspace.Proposals.Work;
import z3ed.api.workspace.Workspace;

/// Makes a new proposal's folder and sandbox.
final class ProposalWriter {
  private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmss");
  private static final int MOST_LISTED = 1000;

  private ProposalWriter() {}

  /// It takes no turn at the store: the folder appears in one step, and the caller may hold that
  /// turn, or the ROM's, for which an accept waits while it holds the store's.
  static Stored write(Invocation caller, Work work) {
    caller.checkCancelled();
    // Another processor works out the checksum that is needed last.
    ForkJoinPool.commonPool().execute(work.result()::sha256);
    Store store = Store.of(caller);
    List<Change> changes =
        caller.service(Workspace.class).diff(work.base().bytes(), work.result(), caller);
    try {
      caller.service(Workspace.class).history(caller).start();
    } catch (UserError _) {
      // It only lets the proposal follow a rename, and a read-only ROM may have proposals too.
      caller.checkCancelled();
    }
    Instant now = Instant.now();
    String name = takeName(store, now);
    Path folder = store.root().resolve("proposal-" + name);
    Path rom = AtomicFile.resolve(caller.requireRom());
    // A whole edited copy, for yaze and for emulators. z3ed never reads it back.
    Path sandbox = store.sandboxes().resolve(name).resolve(String.valueOf(rom.getFileName()));

    var files = new TreeMap<String, Bytes>();
    files.put(Proposal.METADATA, Json.bytes(metadata(name, now, sandbox, work)));
    files.put(Proposal.BASE, work.base().bytes());
    files.put(Proposal.DELTA, Delta.between(work.base().bytes(), work.result()).packed());
    files.put(Proposal.LOG, log(now, work));
    files.put("diff.txt", Bytes.utf8(Change.list(changes, MOST_LISTED) + "\n"));
    work.files().forEach((file, content) -> files.put(Proposal.FILES + "/" + file, content));
    try {
      AtomicFile.writeAt(sandbox, 0, work.base().with(work.result()).whole(), false);
      files.put(Proposal.OWN, Json.bytes(own(rom, work)));
      Folders.create(folder, files);
    } catch (IOException e) {
      // On a full disk, each try would take more of what is left.
      var _ = sandbox.toFile().delete();
      var _ = AtomicFile.folderOf(sandbox).toFile().delete();
      throw UserError.cannot("write", folder, e);
    }
    return new Stored(
        "proposal-" + name,
        work.files().keySet().stream().map(folder.resolve(Proposal.FILES)::resolve).toList());
  }

  /// Making the sandbox's folder is what takes a name, so this needs no lock. The number starts
  /// from the millisecond, so that the id of a deleted proposal, which a history may still hold,
  /// does not recur.
  private static String takeName(Store store, Instant now) {
    String stamp = STAMP.format(now.atZone(ZoneId.systemDefault()));
    try {
      Files.createDirectories(store.sandboxes());
      for (int n = Math.floorMod(now.toEpochMilli(), 1000) + 1; ; n++) {
        String name = stamp + "-" + n;
        try {
          if (!Files.exists(store.root().resolve("proposal-" + name))) {
            Files.createDirectory(store.sandboxes().resolve(name));
            return name;
          }
        } catch (FileAlreadyExistsException _) {
          // Another process has it.
        }
      }
    } catch (IOException e) {
      throw UserError.cannot("write", store.sandboxes(), e);
    }
  }

  private static JsonNode metadata(String name, Instant now, Path sandbox, Work work) {
    ObjectNode json =
        Json.object()
            .put("id", "proposal-" + name)
            .put("sandbox_id", name)
            .put("sandbox_directory", AtomicFile.folderOf(sandbox).toString())
            .put("sandbox_rom_path", sandbox.toString())
            .put("description", work.prompt())
            .put("prompt", work.prompt())
            .put("status", Status.PENDING.toString())
            .put("created_at_millis", now.toEpochMilli())
            .put("reviewed_at_millis", 0)
            .put("diff_path", "diff.txt")
            .put("log_path", Proposal.LOG)
            .put("bytes_changed", work.base().bytes().differences(work.result()).size())
            .put("commands_executed", work.commands().size());
    json.putArray("screenshots");
    return json;
  }

  private static JsonNode own(Path rom, Work work) {
    ObjectNode json =
        Json.object()
            .put("version", Proposal.VERSION)
            .put("rom", rom.toString())
            .put("base_sha256", work.base().bytes().sha256())
            .put("result_sha256", work.result().sha256());
    Optional.ofNullable(work.spending())
        .ifPresent(spent -> json.put("provider", spent.provider()).set("usage", spent.json()));
    work.commands().forEach(json.putArray("commands")::add);
    work.notes().forEach(json.putArray("notes")::add);
    work.files().keySet().forEach(json.putArray(Proposal.FILES)::add);
    return json;
  }

  private static Bytes log(Instant now, Work work) {
    String time = "[" + Times.local(now) + "] ";
    return Bytes.utf8(
        Stream.concat(Stream.of("Prompt: " + work.prompt()), work.log().stream())
            .map(line -> time + Text.oneLine(line) + "\n")
            .collect(joining()));
  }
}
