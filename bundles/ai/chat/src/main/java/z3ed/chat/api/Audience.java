package z3ed.chat.api;

import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Text;

/// Shows a conversation as it goes on.
@ConsumerType
public interface Audience {
  /// A piece of the provider's words. All of them come again as one remark when they end.
  void piece(String text);

  void hear(Remark remark);

  /// Text from outside, with its lines and indents kept and nothing that commands a terminal.
  static String safe(String text) {
    return Text.inert(text.replace("\r", "").replace("\t", "    "));
  }
}
