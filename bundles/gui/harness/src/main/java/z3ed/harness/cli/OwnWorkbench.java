package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.store.AtomicFile;
import z3ed.harness.Harness;
import z3ed.harness.operations.Operations;
import z3ed.workbench.api.Launch;
import z3ed.workbench.api.Workbench;
import z3ed.workbench.api.Workbenches;

/// A workbench in this process, which steps reach with no listener. Closing it drops unsaved edits.
///
/// @param store where it puts the screenshots that have no name
/// @param pictures where those should end up
record OwnWorkbench(Workbench workbench, Operations operations, Path store, Path pictures)
    implements HarnessTransport.Driver, AutoCloseable {

  static OwnWorkbench open(Invocation caller, Launch how, Path pictures) {
    Workbench workbench = launch(caller, how);
    return new OwnWorkbench(
        workbench,
        Harness.of(workbench).orElseThrow().operations(),
        Harness.screenshots(caller),
        pictures);
  }

  /// It takes no port, whatever the preferences say.
  static Workbench launch(Invocation caller, Launch how) {
    return caller
        .service(Workbenches.class)
        .open(caller.withSettings(Map.of("harness.enabled", "false")), how);
  }

  /// On the ROM itself.
  static Launch inPlace(Invocation caller, @Nullable Path rom, boolean headless) {
    return new Launch(rom, headless, false, null, caller.cwd(), false, false);
  }

  @Override
  public JsonNode perform(String operation, JsonNode request) {
    if (Harness.of(workbench).isEmpty()) {
      throw new UserError("the workbench was closed");
    }
    ObjectNode answer = (ObjectNode) operations.perform(operation, request);
    for (String key : List.of("screenshot_path", "file_path")) {
      Path taken = Path.of(answer.path(key).asText());
      if (taken.startsWith(store) && !store.equals(pictures)) {
        Path kept = pictures.resolve(store.relativize(taken));
        AtomicFile.create(kept, Bytes.read(taken, Text.LIMIT));
        answer.put(key, kept.toString());
      }
    }
    return answer;
  }

  @Override
  public void close() {
    workbench.close();
  }
}
