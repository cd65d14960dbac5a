package z3ed.api;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/// A failure that the user can act on. It is shown as `error:` and `hint:` lines, with no stack
/// trace. Any other exception is taken for a bug.
public final class UserError extends RuntimeException {
  private static final long serialVersionUID = 1;

  /// What went wrong, which decides the exit code.
  public enum Kind {
    FAILED(1),
    USAGE(2),
    CONFLICT(3),
    POLICY(4),
    /// A shared proposal that was waited for is voted down.
    REJECTED(5),
    /// It is still open when the time is up.
    UNDECIDED(6);

    private final int exitCode;

    Kind(int exitCode) {
      this.exitCode = exitCode;
    }

    public int exitCode() {
      return exitCode;
    }
  }

  private final Kind kind;
  private final transient List<String> hints = new ArrayList<>();
  private final transient Map<String, Object> details = new LinkedHashMap<>();

  public UserError(String message) {
    this(Kind.FAILED, message, null);
  }

  public UserError(Kind kind, String message) {
    this(kind, message, null);
  }

  public UserError(Kind kind, String message, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }

  /// The command was typed wrongly, or a value is out of range.
  public static UserError usage(String message) {
    return new UserError(Kind.USAGE, message);
  }

  /// "cannot `verb` `file`", and the system's reason.
  public static UserError cannot(String verb, Object file, IOException cause) {
    String reason =
        switch (cause) {
          case NoSuchFileException _ -> "no such file or folder";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException e -> e.getFile() + " is in the way";
          case FileSystemException e when e.getReason() != null -> e.getReason();
          default -> cause.getMessage();
        };
    return new UserError(Kind.FAILED, "cannot %s %s: %s".formatted(verb, file, reason), cause);
  }

  /// Whatever was thrown, in words for the user.
  ///
  /// @param ifBug the hint for what is neither their mistake nor their machine's
  public static UserError of(Throwable thrown, String ifBug) {
    return switch (thrown) {
      case UserError error -> error;
      // From a damaged store, or on Windows from a name with a ? or a * in it.
      case InvalidPathException e ->
          new UserError(
              Kind.FAILED, "'%s' cannot be a path: %s".formatted(e.getInput(), e.getReason()), e);
      case OutOfMemoryError e -> {
        long most = Runtime.getRuntime().maxMemory() / RomBytes.MIB;
        yield new UserError(
                Kind.FAILED,
                "this needs more than the %d MiB of memory that z3ed may use".formatted(most),
                e)
            .hint(
                "give it a smaller input, or more memory: Z3ED_JAVA_OPTS=-Xmx%dm"
                    .formatted(8 * Long.highestOneBit(most)));
      }
      default -> new UserError(Kind.FAILED, "internal error: " + thrown, thrown).hint(ifBug);
    };
  }

  /// The caller has cancelled the command. Its thread stays interrupted, so that it can write no
  /// file.
  public static UserError cancelled(@Nullable InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new UserError(Kind.FAILED, "cancelled", cause);
  }

  /// Adds something to try.
  public UserError hint(String hint) {
    hints.add(hint);
    return this;
  }

  /// Adds a key to the JSON output, beside `error`.
  public UserError detail(String key, Object value) {
    details.put(key, value);
    return this;
  }

  /// The same error, said to have happened at `place`, such as a line of a script.
  public UserError in(String place) {
    return in(place, kind);
  }

  /// As [#in(String)], for a caller to whom the failure is of another kind.
  public UserError in(String place, Kind newKind) {
    var error = new UserError(newKind, place + ": " + getMessage(), this);
    error.hints.addAll(hints);
    error.details.putAll(details);
    return error;
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }

  public Kind kind() {
    return kind;
  }

  public List<String> hints() {
    return List.copyOf(hints);
  }

  public Map<String, Object> details() {
    return Collections.unmodifiableMap(details);
  }
}
