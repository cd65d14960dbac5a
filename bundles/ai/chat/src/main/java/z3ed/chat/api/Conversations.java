package z3ed.chat.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.stream.Stream;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.SuppliedBy;
import z3ed.api.command.Invocation;

/// The caller's saved conversations.
@ProviderType
@SuppliedBy("chat")
public interface Conversations {
  /// Each one, the last saved first, read only as the stream reaches it. One that cannot be read is
  /// passed over with a warning.
  Stream<SavedChat> all(Invocation caller);

  /// The one whose id is, or alone starts with, `id`. Throws [UserError] if there is none.
  SavedChat load(Invocation caller, String id);

  /// Stores it whole or not at all, and returns it as stored. If another process has saved the same
  /// conversation since, that one is kept, and this gets a new id.
  SavedChat save(Invocation caller, SavedChat chat);

  /// Removes one, even if it cannot be read, and returns its whole id.
  String delete(Invocation caller, String id);

  /// A new conversation with the messages of yaze's chat history, and nothing of its settings.
  SavedChat fromYaze(JsonNode history);

  /// As yaze's chat history. It holds no settings, and so no keys.
  JsonNode toYaze(SavedChat chat);

  String toMarkdown(SavedChat chat);
}
