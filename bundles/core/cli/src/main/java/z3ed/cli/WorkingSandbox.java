package z3ed.cli;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.Edit;
import z3ed.api.command.Query;
import z3ed.api.command.Sandbox;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.Workspace;

/// A [Sandbox] on the caller's ROM.
final class WorkingSandbox implements Sandbox {
  private final Caller caller;
  private final boolean mayExpand;
  private final StagedFiles files = StagedFiles.confined();
  private final Set<String> notes = new LinkedHashSet<>();
  private @Nullable RomBytes edited;

  WorkingSandbox(Caller caller, boolean mayExpand) {
    this.caller = caller;
    this.mayExpand = mayExpand;
  }

  @Override
  public void check(List<String> words) {
    var _ = parse(words);
  }

  private CommandHandler parse(List<String> words) {
    Arguments.Split split = new Arguments(words).split(caller.shell().services().verbs());
    var parser = Parser.nested(split.verb(), caller.shell(), files);
    parser.parse(split.rest());
    return parser.command();
  }

  @Override
  public Optional<Record> run(List<String> words) {
    CommandHandler command = parse(words);
    Caller call = caller.confinedTo(files);
    if (command instanceof Query<?> query) {
      return Optional.of(query.run(new LazyRom(call, this::result), call));
    }
    Draft draft = call.service(Workspace.class).draft(result(), call, mayExpand);
    ((Edit) command).run(draft, call);
    edited = draft.finish();
    notes.addAll(draft.notes());
    return Optional.empty();
  }

  @Override
  public RomBytes result() {
    return edited != null ? edited : caller.romFile().bytes();
  }

  @Override
  public List<String> notes() {
    return List.copyOf(notes);
  }

  @Override
  public SortedMap<String, Bytes> files() {
    var byName = new TreeMap<String, Bytes>();
    files.written().forEach((name, content) -> byName.put(name.toString(), content));
    return byName;
  }
}
