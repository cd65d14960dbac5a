package z3ed.message.commands;

import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Verb;
import z3ed.api.command.Written;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Rom;
import z3ed.message.Font;
import z3ed.message.picture.Pages;
import z3ed.message.picture.TextBoxes;

@Verb("message render")
@Command(description = "Draw a message's text box, page by page, with the ROM's font.")
public final class Render implements Query<Written> {
  @Mixin Which which;

  @Option(
      names = "--output",
      required = true,
      paramLabel = "FILE",
      description = "The PNG to write.")
  OutputFile output;

  @Option(names = "--page", paramLabel = "N", description = "Only this page, from 1.")
  @Nullable Integer page;

  @Option(names = "--scale", paramLabel = "N", description = "From 1 to 6. The default is 2.")
  int scale = TextBoxes.SCALE;

  @Override
  public Written run(Rom rom, Call call) {
    List<Pages.Page> pages = Pages.of(rom.get(which.key(rom, call)).text());
    List<Pages.Page> wanted =
        page == null
            ? pages
            : List.of(pages.get(Numbers.within("--page", page, 1, pages.size()) - 1));
    Picture picture =
        TextBoxes.draw(wanted, rom.get(Font.KEY), Numbers.within("--scale", scale, 1, 6));
    return Written.file(output.png(), picture.png());
  }
}
