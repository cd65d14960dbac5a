package z3ed.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Action;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.Declaration;
import z3ed.api.command.Edit;
import z3ed.api.command.Query;
import z3ed.api.command.Sandbox;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.Workspace;

/// A [Sandbox] on the caller's ROM.
final class WorkingSandbox implements Sandbox {
  private final Caller caller;
  private final boolean mayExpand;
  private @Nullable State state;

  WorkingSandbox(Caller caller, boolean mayExpand) {
    this.caller = caller;
    this.mayExpand = mayExpand;
  }

  @Override
  public List<String> verbs() {
    Services services = caller.shell().services();
    return services.verbs().stream()
        .filter(
            verb -> !services.needsOwnProcess(verb) && !(services.command(verb) instanceof Action))
        .toList();
  }

  @Override
  public boolean isBuiltIn(String verb) {
    return caller.shell().services().isBuiltIn(verb);
  }

  @Override
  public Declaration declaration(String verb) {
    Services services = caller.shell().services();
    if (!services.verbs().contains(verb)) {
      throw Arguments.unknown(List.of(verb.split(" ")), services.verbs());
    }
    return caller.shell().dispatcher().declaration(verb, () -> read(verb));
  }

  private Declaration read(String verb) {
    var parser = Parser.nested(verb, caller.shell(), StagedFiles.confined());
    return new Declaration(
        verb,
        parser.description(),
        parser.command() instanceof Edit,
        parser.ownArguments().stream().map(WorkingSandbox::argument).toList());
  }

  private static Declaration.Argument argument(ArgSpec arg) {
    Describe.Argument described = Describe.argument(arg);
    return new Declaration.Argument(
        described.name(),
        described.aliases(),
        described.type(),
        described.required(),
        described.description(),
        Stream.ofNullable(arg.type().getEnumConstants())
            .flatMap(Stream::of)
            .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
            .toList());
  }

  @Override
  public void check(List<String> words) {
    var _ = parse(words, StagedFiles.confined());
  }

  private CommandHandler parse(List<String> words, StagedFiles files) {
    Arguments.Split split = new Arguments(words).split(caller.shell().services().verbs());
    var parser = Parser.nested(split.verb(), caller.shell(), files);
    parser.parse(split.rest());
    return parser.command();
  }

  @Override
  public Ran run(List<String> words, Runnable gate) {
    try {
      return attempt(words, gate);
    } catch (UserError e) {
      throw e;
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      // The sandbox is as it was, so one command's bug need not cost the work of the others.
      UserError bug = CommandDispatcher.explain(e);
      caller.warn("`%s`: %s".formatted(Words.join(words), bug.getMessage()));
      throw bug;
    }
  }

  private Ran attempt(List<String> words, Runnable gate) {
    State before = state();
    StagedFiles files = StagedFiles.confined();
    before.files().forEach((name, content) -> files.written().put(Path.of(name), content));
    CommandHandler command = parse(words, files);
    gate.run();
    var warnings = new ArrayList<String>();
    Caller call = caller.confinedTo(files, before.base(), warnings::add);
    RomBytes result = before.result();
    Record answer = null;
    List<String> notes = List.of();
    if (command instanceof Query<?> query) {
      answer = query.run(new LazyRom(call, before::result), call);
    } else {
      Draft draft = call.service(Workspace.class).draft(result, call, mayExpand);
      ((Edit) command).run(draft, call);
      result = draft.finish();
      notes = draft.notes();
    }
    var byName = new TreeMap<String, Bytes>();
    files.written().forEach((name, content) -> byName.put(name.toString(), content));
    state =
        new State(
            before.base(),
            result,
            Stream.concat(before.notes().stream(), notes.stream()).distinct().toList(),
            byName);
    return new Ran(answer, notes, warnings);
  }

  @Override
  public State state() {
    if (state == null) {
      state = new State(caller.romFile(), caller.romFile().bytes(), List.of(), new TreeMap<>());
    }
    return state;
  }

  @Override
  public void restore(State earlier) {
    state = earlier;
  }
}
