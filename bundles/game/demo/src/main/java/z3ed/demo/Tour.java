package z3ed.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;

/// The demo's commands, and what each printed.
public record Tour(String project, String rom, List<String> pictures, List<Step> steps)
    implements Report {
  public record Step(String explanation, String command, String output) {}

  /// Runs real commands, and keeps what they print.
  record Guide(Invocation caller, List<Step> steps) {
    Guide(Invocation caller) {
      this(caller, new ArrayList<>());
    }

    Record step(String explanation, String... words) {
      Record result = caller.run(List.of(words));
      steps.add(
          new Step(explanation, "z3ed " + Words.join(List.of(words)), ((Report) result).text()));
      return result;
    }
  }

  @Override
  public String text() {
    var text = new StringJoiner("\n");
    text.add("Wrote %s: original art in the game's data layout.".formatted(Text.oneLine(rom)));
    text.add("It holds no program, so it is not playable.\n");
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      text.add(
          "%d. %s\n\n   $ %s\n%s"
              .formatted(
                  i + 1,
                  step.explanation(),
                  step.command(),
                  step.output().indent(3).replaceAll("(?m) +$", "")));
    }
    return text.add("The pictures are " + Text.oneLine(String.join(", ", pictures)) + ".")
        .add("Now try your own: z3ed agent run \"Make soldiers red\" --rom " + Words.quote(rom))
        .toString();
  }
}
