package z3ed.cli;

import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.osgi.framework.BundleContext;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import z3ed.api.UserError;
import z3ed.api.command.Dispatcher;

/// Takes one command line from its words to its exit code.
@Component
public final class CommandDispatcher implements Dispatcher {
  private final BundleContext context;

  @Activate
  public CommandDispatcher(BundleContext context) {
    this.context = context;
  }

  @Override
  public int main(
      List<String> args,
      Path cwd,
      Map<String, String> env,
      InputStream in,
      OutputStream out,
      OutputStream err) {
    var terminal = new Terminal(in, out, err);
    var arguments = new Arguments(args);
    try (var services = new Services(context)) {
      var shell = new Shell(cwd, env, terminal, services, arguments.format());
      return dispatch(arguments, shell);
    } catch (UserError e) {
      return terminal.fail(e, arguments);
    } catch (RuntimeException | LinkageError | StackOverflowError | OutOfMemoryError e) {
      var bug = new UserError(UserError.Kind.FAILED, "internal error: " + e, e);
      return terminal.fail(bug.hint("this is a bug; --verbose shows where it happened"), arguments);
    }
  }

  private int dispatch(Arguments arguments, Shell shell) {
    Services services = shell.services();
    Optional<String> help = new Help(shell).answer(arguments);
    if (help.isPresent()) {
      return shell.terminal().print(help.get());
    }
    Arguments.Split split = arguments.split(services.verbs());
    var files = StagedFiles.onDisk(shell);
    var parser = Parser.forPerson(split.verb(), shell, files);
    parser.parse(split.rest());
    var caller = new Caller(shell, files, parser.programOptions().rom, parser.commandLine());
    int printing = shell.terminal().print(caller.render(caller.execute(parser)));
    return caller.hasFailed() ? 1 : printing;
  }

  @Override
  public List<String> verbs() {
    try (var services = new Services(context)) {
      return List.copyOf(services.verbs());
    }
  }
}
