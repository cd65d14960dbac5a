package z3ed.chat.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import z3ed.api.Bytes;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.chat.api.Conversations;
import z3ed.chat.api.Remark;
import z3ed.chat.api.SavedChat;

class ChatFolderTest {
  @TempDir Path data;
  private final Conversations chats = new ChatFolder();

  /// Saving and loading ask a caller for nothing but the data folder.
  private final Invocation caller =
      (Invocation)
          Proxy.newProxyInstance(
              getClass().getClassLoader(), new Class<?>[] {Invocation.class}, (_, _, _) -> data);

  private SavedChat saved() {
    return chats.save(caller, SavedChat.of(List.of(new Remark(Remark.Kind.USER, "伝説\n"))));
  }

  @Test
  void twoWhoGoOnFromOneConversationBothKeepTheirs() {
    SavedChat start = saved();
    SavedChat one = chats.save(caller, start);
    SavedChat other = chats.save(caller, start);
    assertThat(one.id()).isEqualTo(start.id()).isNotEqualTo(other.id());
    assertThat(chats.all(caller)).containsExactlyInAnyOrder(one, other);
  }

  @Test
  void aFileThatCannotBeReadIsLeftAlone() {
    SavedChat chat = saved();
    Path file = data.resolve("z3ed/chats/" + chat.id() + ".json");
    AtomicFile.write(file, Bytes.utf8("{"));
    assertThat(chats.save(caller, chat).id()).isNotEqualTo(chat.id());
    assertThat(file).hasContent("{");
  }

  @Test
  void anIdIsNeverAPath() {
    String path = "../chats/" + saved().id();
    assertThatThrownBy(() -> chats.delete(caller, path))
        .hasMessageContaining("no saved conversation");
  }
}
