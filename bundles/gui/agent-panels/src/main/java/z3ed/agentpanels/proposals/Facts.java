package z3ed.agentpanels.proposals;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import javax.swing.JComponent;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.ai.Spending;
import z3ed.api.workspace.ChangeSummary;
import z3ed.api.workspace.Conflict;
import z3ed.api.workspace.Proposals;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;

/// The details of a proposal, in full, that its heading and notices cut short or leave out.
final class Facts {
  private Facts() {}

  static List<JComponent> of(Dossier dossier) {
    Proposals.Contents contents = dossier.contents();
    var facts = new LinkedHashMap<String, String>();
    facts.put("Id", dossier.id());
    facts.put("Whole Prompt", dossier.prompt());
    facts.put("Made By", maker(contents));
    facts.put(
        "Touches",
        ChangeSummary.of(dossier.entries()).kinds().stream()
            .map(kind ->
                "%s, %s: %s"
                    .formatted(
                        Text.capitalised(kind.name()),
                        Numbers.count(kind.changes(), "change"),
                        kind.which()))
            .collect(joining("\n")));
    facts.put("Files", String.join("\n", contents.files()));
    facts.put("All Notes", String.join("\n", dossier.notes()));
    switch (dossier.prospect()) {
      case Prospect.Clashing(var clashes) -> facts.put("Conflicts", summaries(clashes));
      case Prospect.Ready ready -> {
        facts.put("Conflicts", summaries(ready.settled()));
        facts.put("Objections", ready.verdict() == null ? "" : Dialog.objections(ready.verdict()));
        facts.put("SHA-256 After Accepting", ready.result().sha256());
      }
      default -> {}
    }
    return facts.entrySet().stream()
        .filter(fact -> !fact.getValue().isEmpty())
        .<JComponent>map(fact ->
            new Stack(2, Widgets.hint(fact.getKey()), Parts.text(fact.getKey(), fact.getValue()))
                .padded(4, 0))
        .toList();
  }

  private static String summaries(List<Conflict> clashes) {
    return Parts.bullets(clashes.stream().map(Conflict::summary).toList(), 200);
  }

  private static String maker(Proposals.Contents contents) {
    Spending spent = contents.spending();
    if (spent == null) {
      return contents.base() == null ? "yaze" : "A person or a program, with no model";
    }
    return spent.model().isEmpty() ? spent.provider() : spent.summary();
  }
}
