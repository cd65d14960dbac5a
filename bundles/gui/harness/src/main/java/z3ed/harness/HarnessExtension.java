package z3ed.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.EventQueue;
import java.io.PrintStream;
import java.util.function.BooleanSupplier;
import z3ed.api.Service;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.harness.canvas.CanvasOperations;
import z3ed.harness.operations.Operations;
import z3ed.harness.rom.RomOperations;
import z3ed.harness.widgets.EventThread;
import z3ed.workbench.api.Extension;
import z3ed.workbench.api.View;

/// Gives each workbench its [Harness], and serves that when the launch or the preferences say so.
@Service(Extension.class)
public final class HarnessExtension implements Extension {

  @Override
  public void attach(View view, Invocation caller) {
    var operations = new Operations();
    var folder = new AllowedFolder(view.launch().folder());
    var err = new PrintStream(caller.streams().err(), true, UTF_8);
    var listeners =
        new Listeners(
            operations, stored(caller), view.launch(), text -> err.println(Text.inert(text)));
    BooleanSupplier introspection = () -> listeners.settings().introspection();
    var screenshots = new Screenshots(view, folder, Harness.screenshots(caller));
    var registry = new TestRegistry(view, screenshots, introspection);

    screenshots.addTo(operations);
    new TestReports(registry).addTo(operations);
    new Inputs(view, registry, introspection).addTo(operations);
    new Checks(view, registry, introspection).addTo(operations);
    new Readiness(view, registry).addTo(operations);
    new Discovery(view, introspection).addTo(operations);
    RomOperations.addTo(operations, view);
    CanvasOperations.addTo(operations, view);
    new Replays(operations, folder).install();

    var page = new AutomationPage(view, listeners);
    view.root()
        .putClientProperty(
            Harness.class, new Harness(operations, listeners, folder, new Activity(operations)));
    view.preferences("Automation", page::create);
    EventThread.run(() ->
        view.onClose(() -> {
          view.root().putClientProperty(Harness.class, null);
          // A call in flight may be waiting for this thread.
          Thread.ofVirtual().start(listeners::close);
        }));
    EventThread.run(() ->
        view.onTick(job -> {
          listeners.follow(job.caller());
          EventQueue.invokeLater(page::refresh);
        }));
    // A second workbench must still open when only the preferences ask for the port.
    listeners.serve(caller, view.launch().harness());
  }

  private static HarnessSettings stored(Invocation caller) {
    try {
      return HarnessSettings.of(caller);
    } catch (UserError e) {
      caller.warn(e.getMessage());
      return HarnessSettings.usual();
    }
  }
}
