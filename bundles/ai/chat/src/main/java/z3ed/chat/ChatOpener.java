package z3ed.chat;

import z3ed.api.Service;
import z3ed.api.command.Invocation;
import z3ed.chat.api.LiveChat;
import z3ed.chat.api.SavedChat;

/// Opens conversations for chats that are not in a terminal.
@Service(LiveChat.Opener.class)
public final class ChatOpener implements LiveChat.Opener {
  @Override
  public LiveChat open(Invocation caller, SavedChat saved) {
    return new OpenChat(caller, saved, true);
  }
}
