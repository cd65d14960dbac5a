package z3ed.agentpanels.proposals;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JSplitPane;
import org.jspecify.annotations.Nullable;
import z3ed.agentpanels.parts.Links;
import z3ed.agentpanels.parts.Lookout;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.Folders;
import z3ed.api.workspace.PolicyFile;
import z3ed.api.workspace.Proposals;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;

/// The list beside the chosen proposal, and keeping both in step with the disk.
final class Drawer {
  private final ProposalList list = new ProposalList(this::choose, this::refresh);
  private final Detail detail;
  private final Runnable readList;
  private final Runnable readChosen;
  private @Nullable Terms terms;

  Drawer(View view) {
    detail = new Detail(view, new Decisions(view, this::refresh), this::take);
    readList = view.watch(() -> this::list, Runnable::run);
    readChosen = view.watch(() -> reading(terms), Runnable::run);
    Lookout.keep(view, Drawer::stamp, this::refresh);
    view.onReveal((entry, _) -> {
      list.want(entry.substring(Links.PROPOSAL.length()));
      refresh();
    });
  }

  JComponent component() {
    var split = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, list.component(), detail.component());
    split.setDividerLocation(290);
    Widgets.shortcut(split, "F5", this::refresh);
    return split;
  }

  /// Of all that the list and a verdict depend on.
  private static long stamp(Invocation caller) {
    return caller.service(Proposals.class).stamp(caller)
        + Stream.concat(
                PolicyFile.all(caller).stream().map(PolicyFile::path),
                Stream.of(caller.requireRom(), caller.dataDir().resolve("z3ed/test-results")))
            .mapToLong(Folders::stamp)
            .sum();
  }

  private void refresh() {
    readList.run();
    readChosen.run();
  }

  private void choose(@Nullable String id) {
    if (!Objects.equals(id, terms == null ? null : terms.id())) {
      take(id == null ? null : Terms.of(id));
    }
  }

  private void take(@Nullable Terms chosen) {
    terms = chosen;
    detail.await();
    readChosen.run();
  }

  /// Each read returns what is to be done on the event thread.
  private Runnable list(Job job) {
    try {
      List<Proposals.Listed> all = job.caller().service(Proposals.class).list(job.caller());
      return () -> list.show(all, "");
    } catch (UserError e) {
      return () -> list.show(List.of(), Parts.explain(e));
    }
  }

  private Function<Job, Runnable> reading(@Nullable Terms asked) {
    return job -> {
      Runnable show = asked == null ? detail::showNothing : read(job, asked);
      return () -> {
        if (Objects.equals(asked, terms)) {
          show.run();
        }
      };
    };
  }

  private Runnable read(Job job, Terms asked) {
    try {
      Dossier dossier = Dossier.read(job.caller(), asked);
      return () -> detail.show(dossier);
    } catch (UserError e) {
      return () -> detail.showUnreadable(asked, Parts.explain(e));
    }
  }
}
