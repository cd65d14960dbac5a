package z3ed.session;

import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("net get-picture")
@Command(description = "Save a picture that a member has shared.")
public final class GetPicture implements Action<Written> {
  @Parameters(
      paramLabel = "ID",
      description = "The picture, as `net pictures` shows it, or the start of that.")
  String id;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "Where to save it.")
  OutputFile output;

  @Override
  public Written run(Invocation caller) {
    try (Line line = caller.service(Team.class).open(caller)) {
      List<String> fitting =
          ListPictures.in(line.ledger()).stream()
              .map(ListPictures.Listed::id)
              .filter(each -> each.startsWith(id))
              .toList();
      if (fitting.size() != 1) {
        throw new UserError(
                "%s of the session's pictures start with '%s'"
                    .formatted(fitting.isEmpty() ? "none" : "several", id))
            .hint("`z3ed net pictures` lists them");
      }
      Bytes content = line.picture(fitting.getFirst());
      if (!SharePicture.isPicture(content)) {
        throw new UserError("what was shared is not a PNG, JPEG or GIF, so it was not saved");
      }
      return Written.file(output, content);
    }
  }
}
