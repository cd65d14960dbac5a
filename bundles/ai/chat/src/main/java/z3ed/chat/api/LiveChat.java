package z3ed.chat.api;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.SuppliedBy;
import z3ed.api.ai.Image;
import z3ed.api.ai.Spending;
import z3ed.api.command.Invocation;

/// A conversation as every chat holds it: messages, slash commands, the proposal, and saving. One
/// thread uses it at a time; any may [#cancel]. Each `caller` is from [Invocation#afresh].
@ProviderType
public interface LiveChat {
  /// Works through a line that a person typed, and saves the conversation. Whatever goes wrong is
  /// told to `audience`. Returns whether it was a message, and was answered.
  ///
  /// @param pictures go with a message
  boolean enter(Invocation caller, String line, List<Image> pictures, Audience audience);

  Status status();

  /// Stops the reply in flight, if there is one.
  void cancel();

  /// Lets the agent's memory know that the conversation is over.
  void end(Invocation caller);

  /// How things stand between two messages.
  ///
  /// @param id empty until it has been saved
  /// @param provider the one that it was opened with
  /// @param asking whether the model waits for an answer
  record Status(
      String id,
      String rom,
      String provider,
      Spending spending,
      @Nullable String proposal,
      int pictures,
      boolean asking) {}

  /// The service that opens them.
  @ProviderType
  @SuppliedBy("chat")
  interface Opener {
    /// Goes on from `saved`, about the caller's ROM. Throws [UserError] if that or the provider is
    /// not there.
    LiveChat open(Invocation caller, SavedChat saved);
  }
}
