package z3ed.chat;

import java.util.List;
import java.util.StringJoiner;
import z3ed.api.Text;
import z3ed.api.ai.Image;
import z3ed.api.command.Invocation;
import z3ed.chat.api.Audience;
import z3ed.chat.api.LiveChat;
import z3ed.chat.api.Remark;
import z3ed.chat.api.SavedChat;

/// A conversation in a terminal: an [OpenChat] as the command's options describe it.
final class Session {
  private final Invocation caller;
  private final OpenChat chat;

  /// Throws [UserError] at once for a ROM, provider, picture or conversation that is not there.
  Session(Invocation typed, ChatOptions options) {
    SavedChat saved = options.start(typed);
    Invocation placed =
        typed.currentRom().isEmpty() && !saved.rom().isEmpty()
            ? typed.withRom(typed.path(saved.rom()))
            : typed;
    caller = options.provider.apply(placed);
    chat = new OpenChat(caller, saved, !options.noExpand);
    options.images.stream().map(Image::read).forEach(chat::attach);
  }

  LiveChat.Status status() {
    return chat.status();
  }

  List<Remark> remarks() {
    return chat.remarks();
  }

  Exchange enter(String line, boolean inPerson, Audience audience) {
    return caller.afresh(fresh -> chat.enter(fresh, line, inPerson, audience));
  }

  Exchange send(String message, Audience audience) {
    return caller.afresh(fresh -> chat.send(fresh, message, audience));
  }

  void cancel() {
    chat.cancel();
  }

  void end() {
    var _ =
        caller.afresh(fresh -> {
          chat.end(fresh);
          return true;
        });
  }

  /// What a person needs to know on leaving.
  String farewell() {
    LiveChat.Status status = status();
    var lines = new StringJoiner("\n");
    if (status.proposal() != null) {
      lines.add(
          "%s is still pending: z3ed agent diff --proposal-id %1$s"
              .formatted(Text.oneLine(status.proposal())));
    }
    if (!status.id().isEmpty()) {
      lines.add("To go on: z3ed agent chat --resume " + Text.oneLine(status.id()));
    }
    return lines.toString();
  }
}
