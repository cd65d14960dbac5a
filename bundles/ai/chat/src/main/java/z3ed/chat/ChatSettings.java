package z3ed.chat;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Setting;

/// The settings of the full-screen chat.
@Service(Setting.Source.class)
public final class ChatSettings implements Setting.Source {
  private static final Setting KEYS =
      Setting.of("chat.keys", "The editing keys of `agent chat`: emacs or vi.", "emacs")
          .checkedBy((_, caller) -> wantsVi(caller));

  @Override
  public List<Setting> settings() {
    return List.of(KEYS);
  }

  static boolean wantsVi(Call call) {
    String keys = call.setting(KEYS).orElseThrow();
    if (!keys.matches("(?i)emacs|vim?")) {
      throw new UserError("the setting chat.keys is '%s', and not emacs or vi".formatted(keys))
          .hint("z3ed config set chat.keys vi");
    }
    return !keys.equalsIgnoreCase("emacs");
  }
}
