package z3ed.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.command.Programs;

/// The git repository that a caller is in, and their own `git` to run on it.
///
/// @param root the top of its working tree
record Repository(Invocation caller, Path git, Path root) {
  static Repository of(Invocation caller) {
    var here = new Repository(caller, findGit(caller), caller.cwd());
    try {
      return new Repository(caller, here.git, Path.of(here.line("rev-parse", "--show-toplevel")));
    } catch (UserError e) {
      throw e.in(caller.cwd() + " is not in the working tree of a git repository")
          .hint("go to your clone, or make a repository here with `git init`");
    }
  }

  private static Path findGit(Invocation caller) {
    return Programs.find("git", caller)
        .orElseThrow(() -> new UserError("git is not installed, or is not on the PATH"));
  }

  /// What git prints. Throws [UserError], with git's complaint, if it fails.
  Bytes run(String... words) {
    var builder = Programs.prepare(List.of(git.toString(), "--literal-pathspecs"), root, caller);
    builder.command().addAll(List.of(words));
    try {
      Process process = builder.start();
      try {
        process.getOutputStream().close();
        var complaint = new FutureTask<>(process.getErrorStream()::readAllBytes);
        Thread.startVirtualThread(complaint);
        Bytes output = Bytes.read(process.getInputStream(), Text.LIMIT, "the output of git");
        if (process.waitFor() != 0) {
          throw new UserError(
              "git %s failed: %s".formatted(words[0], new String(complaint.get(), UTF_8).strip()));
        }
        return output;
      } finally {
        process.destroy();
      }
    } catch (IOException e) {
      throw UserError.cannot("run", git, e);
    } catch (ExecutionException e) {
      throw UserError.cannot("run", git, new IOException(e));
    } catch (InterruptedException e) {
      throw UserError.cancelled(e);
    }
  }

  private String text(String... words) {
    return new String(run(words).toArray(), UTF_8);
  }

  String line(String... words) {
    return text(words).replaceFirst("\n\\z", "");
  }

  /// The output of a command that was given `-z`.
  List<String> fields(String... words) {
    String text = text(words);
    return text.isEmpty() ? List.of() : List.of(text.split("\0", 0));
  }

  /// Whether git keeps a file or folder of this name, as it does while it is in the middle of
  /// something.
  boolean hasState(String name) {
    return Files.exists(root.resolve(line("rev-parse", "--git-path", name)));
  }

  static boolean isRom(String path) {
    return path.matches("(?is).*\\.(sfc|smc)");
  }
}
