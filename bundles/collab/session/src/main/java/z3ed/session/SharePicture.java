package z3ed.session;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.session.api.Line;
import z3ed.session.api.Team;

@Verb("net share-picture")
@Command(description = "Show the session a picture, such as one from `overworld render`.")
public final class SharePicture implements Action<SharePicture.Shared> {

  @Parameters(paramLabel = "FILE", description = "A PNG, JPEG or GIF.")
  InputFile file;

  @Option(
      names = "--kind",
      paramLabel = "TEXT",
      description = "What it shows, such as overworld. The default is the file's name.")
  @Nullable String kind;

  public record Shared(String id, String kind, int bytes) implements Report {
    @Override
    public String text() {
      return "Shared picture %s (%s).".formatted(Text.oneLine(id), Numbers.size(bytes));
    }
  }

  static boolean isPicture(Bytes content) {
    return Stream.of("\211PNG", "\377\330\377", "GIF8")
        .anyMatch(content.resized(4).latin1()::startsWith);
  }

  @Override
  public Shared run(Invocation caller) {
    Bytes content = file.read(Line.LARGEST_PICTURE);
    if (!isPicture(content)) {
      throw new UserError(
          "%s is not a PNG, JPEG or GIF, so it was not sent".formatted(file.name()));
    }
    String shows = kind != null ? kind : file.name().replaceFirst("(?s).*[/\\\\]", "");
    try (Line line = caller.service(Team.class).open(caller)) {
      return new Shared(line.show(shows, content), shows, content.size());
    }
  }
}
