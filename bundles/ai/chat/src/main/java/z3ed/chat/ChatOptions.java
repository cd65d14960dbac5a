package z3ed.chat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.agent.api.ProviderOptions;
import z3ed.api.UserError;
import z3ed.api.command.InputFile;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.chat.api.Conversations;
import z3ed.chat.api.SavedChat;

/// The options that both chats share.
final class ChatOptions {
  private static final String LATEST = "latest";

  @Option(
      names = "--resume",
      arity = "0..1",
      fallbackValue = LATEST,
      paramLabel = "ID",
      description =
          "Go on with a saved conversation: an id from `agent chats list`, a .json history of yaze's, or by default the latest about this ROM.")
  @Nullable String resume;

  @Option(
      names = "--image",
      paramLabel = "FILE",
      description = "A picture to go with the first message. It may be given several times.")
  List<InputFile> images = List.of();

  @Option(names = "--no-expand", description = "Fail rather than grow the ROM to make room.")
  boolean noExpand;

  @Mixin ProviderOptions provider = new ProviderOptions();

  /// The conversation to go on with, or an empty one.
  SavedChat start(Invocation caller) {
    Conversations saved = caller.service(Conversations.class);
    if (resume == null) {
      return SavedChat.of(List.of());
    } else if (resume.equals(LATEST)) {
      Optional<String> rom = caller.currentRom().map(ChatOptions::nameOf);
      return saved
          .all(caller)
          .filter(chat -> rom.map(chat.rom()::equals).orElse(true))
          .findFirst()
          .orElseThrow(() ->
              new UserError(
                      "no conversation%s has been saved"
                          .formatted(rom.map(" about "::concat).orElse("")))
                  .hint("`z3ed agent chats list` shows those about any ROM"));
    } else if (resume.toLowerCase(Locale.ROOT).endsWith(".json")) {
      SavedChat chat = saved.fromYaze(Json.read(caller.path(resume)));
      if (chat.remarks().isEmpty()) {
        throw new UserError(resume + " holds no messages of a yaze chat history");
      }
      return chat;
    } else if (resume.contains(" ")) {
      throw UserError.usage("--resume took '%s' for an id".formatted(resume))
          .hint("put the message first, or write --resume latest");
    }
    return saved.load(caller, resume);
  }

  /// The one name of a ROM, however it was reached.
  static String nameOf(Path rom) {
    return AtomicFile.resolve(rom).toString();
  }
}
