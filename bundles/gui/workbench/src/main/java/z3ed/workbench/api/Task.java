package z3ed.workbench.api;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.UserError;

/// Background work that has begun. Its callbacks run on the event thread, and must be added there
/// at once.
@ProviderType
public interface Task<T extends @Nullable Object> {
  Task<T> then(Consumer<T> done);

  /// Takes the error in place of [Workbench#fail].
  Task<T> failed(Consumer<UserError> handler);

  /// Runs after either.
  Task<T> always(Runnable finish);

  /// Interrupts the work.
  void cancel();

  /// Off the event thread: waits for the result, or throws its [UserError], which is then not
  /// shown.
  T await();
}
