package z3ed.agentpanels.parts;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ToLongFunction;
import javax.swing.SwingUtilities;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.workbench.api.View;

/// Notices what other processes do, while a panel is showing.
public final class Lookout {
  private Lookout() {}

  /// Runs `changed` on the event thread whenever `stamp`, which must be cheap, gives another
  /// number.
  public static void keep(View view, ToLongFunction<Invocation> stamp, Runnable changed) {
    var last = new AtomicLong();
    view.onTick(job -> {
      if (view.isShowing()) {
        long now;
        try {
          now = stamp.applyAsLong(job.caller());
        } catch (UserError _) {
          // The panel meets the same error when it reads, and shows it.
          now = -1;
        }
        if (last.getAndSet(now) != now) {
          SwingUtilities.invokeLater(changed);
        }
      }
    });
  }
}
