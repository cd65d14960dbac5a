package z3ed.proposals;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.ai.Spending;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Delta;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.Proposals;
import z3ed.api.workspace.Proposals.Status;
import z3ed.api.workspace.Review;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// One proposal's folder. yaze drops the keys that it does not know from `metadata.json`, so all
/// that accepting needs is in files of our own. A proposal that yaze made has none of those.
final class Proposal {
  static final int VERSION = 1;
  static final String METADATA = "metadata.json";
  static final String LOG = "execution.log";
  static final String OWN = "z3ed.json";
  static final String BASE = "base.bin";
  static final String DELTA = "changes.delta";
  static final String FILES = "files";

  /// Names the ROM that an accept is writing to, for as long as it may not have finished.
  private static final String ACCEPTING = "accepting";

  private final Path folder;
  private final ObjectNode metadata;
  private final @Nullable JsonNode own;
  private @Nullable RomBytes base;

  /// Throws [UserError] if its files cannot be read.
  Proposal(Path folder) {
    this.folder = folder;
    metadata =
        Files.exists(folder.resolve(METADATA))
            ? Json.read(folder.resolve(METADATA))
            : Json.object();
    own = Files.exists(folder.resolve(OWN)) ? Json.read(folder.resolve(OWN), VERSION) : null;
  }

  static boolean isAt(Path folder) {
    return !Folders.isScratch(folder)
        && Stream.of(METADATA, LOG, OWN).map(folder::resolve).anyMatch(Files::isRegularFile);
  }

  String id() {
    return folder.toFile().getName();
  }

  String prompt() {
    return metadata.path("prompt").asText(metadata.path("description").asText());
  }

  Instant created() {
    JsonNode millis = metadata.path("created_at_millis");
    return Instant.ofEpochMilli(
        millis.isNumber() ? millis.asLong() : millis.asLong(folder.toFile().lastModified()));
  }

  boolean isYazes() {
    return own == null;
  }

  private Optional<JsonNode> own(String key) {
    return Optional.ofNullable(own).map(json -> json.get(key));
  }

  /// The ROM that it was made for.
  Optional<Path> rom() {
    try {
      return own("rom").map(rom -> Path.of(rom.asText()));
    } catch (InvalidPathException e) {
      throw new UserError(
          UserError.Kind.FAILED, folder.resolve(OWN) + " names no ROM that could be here", e);
    }
  }

  Optional<String> provider() {
    return own("provider").map(JsonNode::asText);
  }

  Optional<Spending> spending() {
    return own("usage").map(Spending::of);
  }

  List<String> commands() {
    String prefix = "] Command: ";
    return own("commands")
        .map(commands -> commands.valueStream().map(JsonNode::asText))
        .orElseGet(() ->
            log().stream()
                .filter(line -> line.contains(prefix))
                .map(line -> line.substring(line.indexOf(prefix) + prefix.length())))
        .toList();
  }

  List<String> notes() {
    return own("notes").stream().flatMap(JsonNode::valueStream).map(JsonNode::asText).toList();
  }

  List<String> log() {
    Path file = folder.resolve(LOG);
    return Files.exists(file)
        ? new String(Bytes.read(file, Text.LIMIT).toArray(), UTF_8).lines().toList()
        : List.of();
  }

  /// What its commands wrote besides the ROM.
  List<String> files() {
    return own(FILES).stream()
        .flatMap(JsonNode::valueStream)
        .map(name -> folder.resolve(FILES).resolve(name.asText()).toString())
        .toList();
  }

  /// The ROM that it started from, which yaze does not record.
  Optional<RomBytes> base() {
    return own("base_sha256").map(this::storedBase);
  }

  private RomBytes storedBase(JsonNode sha256) {
    if (base == null) {
      base = verified(Bytes.read(folder.resolve(BASE), RomBytes.LIMIT), sha256);
    }
    return base;
  }

  /// The ROM that it proposes.
  RomBytes result() {
    if (own == null) {
      return RomFile.read(sandboxRom()).bytes();
    }
    try {
      var delta = new Delta(Bytes.read(folder.resolve(DELTA), 2 * RomBytes.LIMIT));
      return verified(
          Bytes.copyOf(delta.apply(base().orElseThrow(this::damaged).toArray())),
          own.path("result_sha256"));
    } catch (IOException _) {
      throw damaged();
    }
  }

  private Path sandboxRom() {
    JsonNode path = metadata.path("sandbox_rom_path");
    if (path.asText().isEmpty()) {
      throw new UserError(
          "%s names no sandbox ROM, so what it changes is not known".formatted(id()));
    }
    return folder.resolve(path.asText());
  }

  Optional<Path> sandboxFolder() {
    return Optional.of(metadata.path("sandbox_directory").asText())
        .filter(path -> !path.isEmpty())
        .map(folder::resolve);
  }

  private RomBytes verified(Bytes rom, JsonNode sha256) {
    if (!rom.sha256().equals(sha256.asText())) {
      throw damaged();
    }
    return RomBytes.of(rom);
  }

  private UserError damaged() {
    return new UserError(
        "the stored changes of %s are damaged, so they were not used".formatted(id()));
  }

  /// The ROM's history is what says whether an accept happened: its step and the ROM are written as
  /// one, while this folder is told afterwards.
  Status status(Invocation caller) {
    Status stored = Status.read(metadata.path("status").asText());
    Path marker = folder.resolve(ACCEPTING);
    boolean applied =
        stored == Status.PENDING
            && Files.exists(marker)
            && caller
                .service(Workspace.class)
                .history(caller.withRom(Path.of(Text.read(marker))))
                .hasAccepted(id());
    return applied ? Status.ACCEPTED : stored;
  }

  Reviews reviews() {
    return new Reviews(
        folder, own("result_sha256").map(JsonNode::asText).orElseGet(() -> result().sha256()));
  }

  /// Looking must work where nothing can be written.
  void wasShown(Review review, Call call) {
    try {
      reviews().add(review);
    } catch (UserError e) {
      call.warn("this review was not recorded: " + e.getMessage());
    }
  }

  Proposals.Facts facts() {
    int commands = Math.max(commands().size(), metadata.path("commands_executed").asInt());
    return new Proposals.Facts(id(), commands, files().size(), reviews().done());
  }

  /// The caller's ROM with this merged into it, as `agent accept` would write it.
  RomBytes mergedInto(Invocation caller, RomBytes from) {
    Draft draft = caller.service(Workspace.class).draft(caller.romFile().bytes(), caller, true);
    draft.merge(from, result(), null);
    return draft.finish();
  }

  void beginAccepting(Path rom) {
    AtomicFile.write(folder.resolve(ACCEPTING), Bytes.utf8(AtomicFile.resolve(rom).toString()));
  }

  /// Records the verdict, and keeps every other key of the metadata.
  void review(Status status) {
    metadata
        .put("id", id())
        .put("status", status.toString())
        .put("reviewed_at_millis", Instant.now().toEpochMilli());
    AtomicFile.write(folder.resolve(METADATA), Json.bytes(metadata));
    var _ = folder.resolve(ACCEPTING).toFile().delete();
  }
}
