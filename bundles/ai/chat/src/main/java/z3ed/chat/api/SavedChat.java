package z3ed.chat.api;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.ai.Spending;

/// A conversation: what a person saw of it, and what the agent needs to go on.
///
/// @param id empty until it is first saved
/// @param revision how often it has been saved
/// @param rom the ROM that it was last about
/// @param proposalId the latest proposal, if that was still pending
/// @param state what `Chat.saved` gave. Null for a new one, and for one from yaze
public record SavedChat(
    String id,
    int revision,
    String rom,
    List<Remark> remarks,
    Spending spending,
    @Nullable String proposalId,
    @Nullable JsonNode state) {
  public SavedChat {
    remarks = List.copyOf(remarks);
  }

  /// One that has never been saved.
  public static SavedChat of(List<Remark> remarks) {
    return new SavedChat("", 0, "", remarks, Spending.none(""), null, null);
  }

  /// What the user typed, oldest first.
  public List<String> prompts() {
    return remarks.stream()
        .filter(remark -> remark.kind() == Remark.Kind.USER)
        .map(Remark::text)
        .toList();
  }
}
