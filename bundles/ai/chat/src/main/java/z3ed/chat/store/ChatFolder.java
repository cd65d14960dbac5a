package z3ed.chat.store;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Service;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.store.Json;
import z3ed.api.store.Turn;
import z3ed.chat.api.Conversations;
import z3ed.chat.api.SavedChat;

/// The [Conversations] in `<data>/z3ed/chats`, a file each.
@Service(Conversations.class)
public final class ChatFolder implements Conversations {
  private static final String ENDING = ".json";

  private static Path folder(Invocation caller) {
    return caller.dataDir().resolve("z3ed/chats");
  }

  private static Path file(Invocation caller, String id) {
    return folder(caller).resolve(id + ENDING);
  }

  private static List<String> ids(Invocation caller) {
    try (Stream<Path> files = Files.list(folder(caller))) {
      var times = new TreeMap<String, Long>();
      for (Path file : files.toList()) {
        String name = String.valueOf(file.getFileName());
        if (name.endsWith(ENDING) && !name.startsWith(".")) {
          times.put(
              name.substring(0, name.length() - ENDING.length()), file.toFile().lastModified());
        }
      }
      return times.entrySet().stream()
          .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
          .map(Map.Entry::getKey)
          .toList();
    } catch (NoSuchFileException _) {
      return List.of();
    } catch (IOException e) {
      throw UserError.cannot("list", folder(caller), e);
    }
  }

  private static String complete(Invocation caller, String start) {
    List<String> found =
        ids(caller).stream().filter(id -> !start.isEmpty() && id.startsWith(start)).toList();
    if (found.size() == 1 || found.contains(start)) {
      return found.size() == 1 ? found.getFirst() : start;
    }
    throw new UserError(
            found.isEmpty()
                ? "there is no saved conversation '%s'".formatted(start)
                : "'%s' could be any of %s".formatted(start, String.join(", ", found)))
        .hint("`z3ed agent chats list` shows them");
  }

  @Override
  public Stream<SavedChat> all(Invocation caller) {
    return ids(caller).stream()
        .flatMap(id -> {
          try {
            return Stream.of(ChatFile.read(file(caller, id), id));
          } catch (UserError e) {
            caller.warn(e.getMessage());
            return Stream.empty();
          }
        });
  }

  @Override
  public SavedChat load(Invocation caller, String id) {
    String whole = complete(caller, id);
    return ChatFile.read(file(caller, whole), whole);
  }

  @Override
  public SavedChat save(Invocation caller, SavedChat chat) {
    return inTurn(
        caller,
        () -> {
          var stored =
              new SavedChat(
                  isAsWeLeftIt(caller, chat) ? chat.id() : unusedId(caller),
                  chat.revision() + 1,
                  chat.rom(),
                  chat.remarks(),
                  chat.spending(),
                  chat.proposalId(),
                  chat.state());
          Bytes content = Json.bytes(ChatFile.json(stored));
          if (content.size() > Text.LIMIT) {
            throw new UserError("it is larger than " + Numbers.size(Text.LIMIT));
          }
          AtomicFile.write(file(caller, stored.id()), content);
          return stored;
        });
  }

  private static boolean isAsWeLeftIt(Invocation caller, SavedChat chat) {
    try {
      return !chat.id().isEmpty()
          && ChatFile.read(file(caller, chat.id()), chat.id()).revision() == chat.revision();
    } catch (UserError _) {
      return false;
    }
  }

  private static String unusedId(Invocation caller) {
    var random = new Random();
    return Stream.generate(() -> HexFormat.of().toHexDigits(random.nextInt()))
        .filter(id -> !Files.exists(file(caller, id)))
        .findFirst()
        .orElseThrow();
  }

  @Override
  public String delete(Invocation caller, String id) {
    String whole = complete(caller, id);
    return inTurn(
        caller,
        () -> {
          try {
            Files.delete(file(caller, whole));
            return whole;
          } catch (IOException e) {
            throw UserError.cannot("remove", file(caller, whole), e);
          }
        });
  }

  private static <T> T inTurn(Invocation caller, Supplier<T> work) {
    Folders.make(folder(caller));
    return Turn.at(folder(caller), work);
  }

  @Override
  public SavedChat fromYaze(JsonNode history) {
    return YazeHistory.read(history);
  }

  @Override
  public JsonNode toYaze(SavedChat chat) {
    return YazeHistory.json(chat);
  }

  @Override
  public String toMarkdown(SavedChat chat) {
    return MarkdownExport.of(chat);
  }
}
