package z3ed.workbench.document;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Delta;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// A workbench's unsaved edits, copied to `<data>/z3ed/unsaved/` against an end that leaves no time
/// to ask: a signal, a lost display, a crash, a power cut. A file is named after its ROM and its
/// process.
public final class Recovery {
  private static final int VERSION = 1;
  private static final Pattern NAME = Pattern.compile("\\p{XDigit}+-(\\d{1,18})\\.json");

  /// Between two writes.
  private static final Duration REST = Duration.ofSeconds(2);

  private final Path folder;
  private @Nullable Path file;
  private @Nullable Unsaved kept;
  private @Nullable UserError failure;
  private long due = System.nanoTime();
  private boolean ended;

  public Recovery(Path dataDir) {
    folder = dataDir.resolve("z3ed/unsaved");
  }

  /// Brings the copy into line with `open`, unless it was tried a moment ago. Returns why the edits
  /// have no copy, if they have none.
  public synchronized Optional<UserError> keep(@Nullable Document open) {
    Unsaved now = open == null ? null : open.unsaved();
    if (open == null || now == null || ended || now.isEmpty()) {
      forget();
    } else if (!now.equals(kept) && System.nanoTime() - due >= 0) {
      due = System.nanoTime() + REST.toNanos();
      Path next = folder.resolve(prefix(open.file()) + ProcessHandle.current().pid() + ".json");
      if (!next.equals(file)) {
        forget();
      }
      try {
        Folders.make(folder);
        AtomicFile.write(next, Json.bytes(json(open.file(), now)));
        file = next;
        kept = now;
        failure = null;
      } catch (UserError e) {
        failure = e;
      }
    }
    return Optional.ofNullable(failure);
  }

  /// For an end that leaves a moment: makes the proposal that [#claim] would, and returns its id.
  /// The copy is brought up to date first, so that it serves if that fails or is cut short.
  public synchronized Optional<String> rescue(Invocation caller, Document open) {
    due = System.nanoTime();
    var _ = keep(open);
    Optional<String> id =
        Optional.of(open.unsaved())
            .filter(edits -> !edits.isEmpty())
            .map(edits -> edits.propose(caller));
    end();
    return id;
  }

  /// The edits have been saved, proposed or given up, and no more will come.
  public synchronized void end() {
    ended = true;
    forget();
  }

  private void forget() {
    if (file != null) {
      var _ = file.toFile().delete();
    }
    file = null;
    kept = null;
    failure = null;
  }

  /// What came of the copies that were left.
  ///
  /// @param ids of the proposals
  /// @param failures one for each copy that is left where it is
  public record Claimed(List<String> ids, List<UserError> failures) {}

  /// Makes a proposal of what each workbench that is gone has left of the caller's ROM.
  public synchronized Claimed claim(Invocation caller) {
    var ids = new ArrayList<String>();
    var failures = new ArrayList<UserError>();
    for (String name : Objects.requireNonNullElse(folder.toFile().list(), new String[0])) {
      Matcher owner = NAME.matcher(name);
      Path left = folder.resolve(name);
      if (owner.matches()
          && !left.equals(file)
          && !isAnothers(Long.parseLong(owner.group(1)))
          && (name.startsWith(prefix(caller.requireRom())) || isOfFormerName(left, caller))) {
        try {
          Unsaved edits = read(left);
          // It may have ended just after a save.
          if (!edits.working().equals(caller.romFile().bytes())) {
            ids.add(edits.propose(caller));
          }
          var _ = left.toFile().delete();
        } catch (UserError e) {
          failures.add(e.in("unsaved edits were not recovered"));
        }
      }
    }
    return new Claimed(ids, failures);
  }

  /// Whether the caller's ROM is the one that `left` names, renamed or moved since. One that was
  /// never saved has no history to tell by, but is still what the edits started from.
  private static boolean isOfFormerName(Path left, Invocation caller) {
    try {
      Path former = Path.of(Json.read(left, VERSION).path("rom").asText());
      return Files.notExists(former)
          && (read(left).base().equals(caller.romFile())
              || caller.service(Workspace.class).history(caller).continues(former));
    } catch (UserError | InvalidPathException _) {
      // Another ROM's damaged copy is reported when that ROM is opened.
      return false;
    }
  }

  private static String prefix(Path rom) {
    return Bytes.utf8(AtomicFile.resolve(rom).toString()).sha256().substring(0, 16) + "-";
  }

  /// In a container, each start may get the same number. `ProcessHandle.of` would also find a
  /// thread that has it by now, such as one of ours.
  private static boolean isAnothers(long pid) {
    return pid != ProcessHandle.current().pid()
        && ProcessHandle.allProcesses()
            .filter(process -> process.pid() == pid)
            .flatMap(process -> process.info().command().stream())
            .anyMatch(command -> command.contains("java"));
  }

  private static ObjectNode json(Path rom, Unsaved edits) {
    ObjectNode json =
        Json.object().put("version", VERSION).put("rom", AtomicFile.resolve(rom).toString());
    edits.edits().forEach(json.putArray("edits")::add);
    return json.put("sha256", edits.working().sha256())
        .put("delta", Delta.between(edits.base().bytes(), edits.working()).packed().toArray())
        .put("base", edits.base().whole().toArray());
  }

  private static Unsaved read(Path left) {
    ObjectNode json = Json.read(left, VERSION);
    try {
      RomFile base = RomFile.parse(bytes(json, "base"), left);
      RomBytes working =
          RomBytes.of(Bytes.copyOf(new Delta(bytes(json, "delta")).apply(base.bytes().toArray())));
      if (!working.sha256().equals(json.path("sha256").asText())) {
        throw new IOException("its checksum is wrong");
      }
      return new Unsaved(
          base, working, json.path("edits").valueStream().map(JsonNode::asText).toList());
    } catch (IOException | IllegalArgumentException e) {
      throw new UserError(
              UserError.Kind.FAILED, "the unsaved edits in %s are damaged".formatted(left), e)
          .hint("delete that file");
    }
  }

  private static Bytes bytes(JsonNode json, String field) {
    return Bytes.copyOf(Base64.getDecoder().decode(json.path(field).asText()));
  }
}
