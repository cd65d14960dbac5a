package z3ed.chat.store;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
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
import z3ed.api.store.Json;
import z3ed.chat.api.Conversations;
import z3ed.chat.api.SavedChat;

@Verb("agent chats export")
@Command(description = "Write a saved conversation as Markdown, or as yaze's chat history.")
public final class ExportChat implements Action<Written> {
  @Parameters(arity = "0..1", paramLabel = "ID", description = "Default: the latest.")
  @Nullable String id;

  @Option(
      names = "--to",
      required = true,
      paramLabel = "FILE",
      description = "A name that ends in .json gives yaze's history, and any other Markdown.")
  OutputFile to;

  @Override
  public Written run(Invocation caller) {
    Conversations saved = caller.service(Conversations.class);
    SavedChat chat =
        id != null
            ? saved.load(caller, id)
            : saved
                .all(caller)
                .findFirst()
                .orElseThrow(() -> new UserError("no conversation has been saved"));
    return Written.file(
        to,
        to.name().toLowerCase(Locale.ROOT).endsWith(".json")
            ? Json.bytes(saved.toYaze(chat))
            : Bytes.utf8(saved.toMarkdown(chat)));
  }
}
