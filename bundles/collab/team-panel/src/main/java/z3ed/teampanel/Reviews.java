package z3ed.teampanel;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.function.BiFunction;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import z3ed.api.command.Invocation;
import z3ed.api.workspace.Workspace;
import z3ed.session.api.Team;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.View;
import z3ed.workbench.parts.Changes;

/// Shows what others' changes mean, with pictures of before and after, over a question.
final class Reviews {
  private static final Dimension SIZE = new Dimension(880, 500);

  private final View view;
  private final Changes changes;

  Reviews(View view) {
    this.view = view;
    changes = new Changes(view);
  }

  /// Asks once the `pair` has been read.
  void open(
      String title,
      JComponent heading,
      BiFunction<Team, Invocation, Team.Pair> pair,
      List<Dialog.Choice> choices) {
    view.spawn(
            job -> {
              Invocation caller = job.caller();
              Team.Pair roms = pair.apply(caller.service(Team.class), caller);
              return new Changes.Compared(
                  title,
                  roms.before(),
                  roms.after(),
                  caller
                      .service(Workspace.class)
                      .difference(roms.before(), roms.after(), caller)
                      .entries());
            })
        .then(compared -> {
          JComponent list = changes.component(false);
          list.setPreferredSize(SIZE);
          var whole = new JPanel(new BorderLayout(0, 8));
          whole.add(heading, BorderLayout.NORTH);
          whole.add(list);
          // It was outside the window, where a change of theme does not reach.
          SwingUtilities.updateComponentTreeUI(list);
          view.ask(new Dialog(title, whole, choices));
          changes.show(compared);
        });
  }

  /// Previews what was last reviewed in the editors.
  void preview() {
    changes.reveal();
  }
}
