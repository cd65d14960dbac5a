package z3ed.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import z3ed.api.NameSource;
import z3ed.api.Names;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.command.Action;
import z3ed.api.command.Edit;
import z3ed.api.command.Invocation;
import z3ed.api.command.Query;
import z3ed.api.command.Sandbox;
import z3ed.api.command.Setting;
import z3ed.api.command.Streams;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// One command's view of the call: its ROM, project, names and services.
final class Caller implements Invocation {
  private final Shell shell;
  private final StagedFiles files;
  private final @Nullable Path namedRom;
  private final String commandLine;
  private final Names names;
  private final List<Record> answers = new ArrayList<>();
  private @Nullable Project project;
  private @Nullable RomFile romFile;
  private boolean failed;

  /// The caller that this one was made from, whose exit code it shares.
  private @Nullable Caller outer;

  Caller(Shell shell, StagedFiles files, @Nullable Path namedRom, String commandLine) {
    this.shell = shell;
    this.files = files;
    this.namedRom = namedRom;
    this.commandLine = commandLine;
    names = Names.from(() -> services(NameSource.class), this::project);
  }

  /// Runs a parsed command to its end, its files included.
  Record execute(Parser parser) {
    Optional<EditOptions> options = parser.editOptions();
    options.ifPresent(files::heed);
    files.readRomsWith(this::read);
    if (namedRom != null && parser.command() instanceof Query) {
      // Even one that only needs its project must not take a mistyped name for one.
      romFile();
    }
    Record result =
        switch (parser.command()) {
          case Query<?> query -> query.run(new LazyRom(this, () -> romFile().bytes()), this);
          case Action<?> action -> action.run(this);
          case Edit edit -> EditResult.of(edit, options.orElseThrow(), this);
        };
    if (options.filter(given -> given.dryRun).isEmpty()) {
      checkCancelled();
      files.commit();
    }
    return result;
  }

  /// Keeps a query's answer within a script, for the script's result.
  void answer(Record result) {
    answers.add(result);
  }

  List<Record> answers() {
    return answers;
  }

  Shell shell() {
    return shell;
  }

  StagedFiles files() {
    return files;
  }

  boolean hasFailed() {
    return failed;
  }

  /// For a command of a sandbox that started from `base`.
  Caller confinedTo(StagedFiles sandboxFiles, RomFile base, Consumer<String> warnings) {
    var inner = new Caller(shell.withWarnings(warnings), sandboxFiles, namedRom, commandLine);
    inner.romFile = base;
    return inner;
  }

  @Override
  public boolean isConfined() {
    return files.isConfined();
  }

  @Override
  public void warn(String text) {
    shell.terminal().warn(text);
  }

  @Override
  public void markFailed() {
    failed = true;
    if (outer != null) {
      outer.markFailed();
    }
  }

  private Caller in(Shell other) {
    return in(other, namedRom);
  }

  private Caller in(Shell other, @Nullable Path rom) {
    var inner = new Caller(other, files, rom, commandLine);
    inner.outer = this;
    return inner;
  }

  @Override
  public Optional<String> setting(Setting setting) {
    return shell.setting(setting);
  }

  @Override
  public Invocation withSettings(Map<String, String> values) {
    return in(shell.withSettings(values));
  }

  @Override
  public Invocation withScratchData(Path folder) {
    return in(shell.withStores(folder));
  }

  @Override
  public <T> T afresh(Function<Invocation, T> work) {
    return shell.dispatcher().afresh(shell, fresh -> work.apply(in(fresh)));
  }

  @Override
  public Invocation withWarnings(Consumer<String> listener) {
    return in(shell.withWarnings(listener));
  }

  @Override
  public boolean wantsText() {
    return shell.format() == Format.TEXT;
  }

  @Override
  public Streams streams() {
    return shell.terminal().streams();
  }

  @Override
  public String json(Record result) {
    return shell.data().render(result, Format.JSON);
  }

  @Override
  public void checkCancelled() {
    if (shell.terminal().hasHungUp() || Thread.currentThread().isInterrupted()) {
      throw UserError.cancelled(null);
    }
  }

  @Override
  public <S> S service(Class<S> type) {
    return shell.services().best(type);
  }

  @Override
  public <S> List<S> services(Class<S> type) {
    return shell.services().all(type);
  }

  @Override
  public Optional<Path> namedRom() {
    return Optional.ofNullable(namedRom);
  }

  private Optional<Path> givenRom() {
    return namedRom().or(() -> shell.where().pathVariable("Z3ED_ROM"));
  }

  @Override
  public Optional<Path> currentRom() {
    return givenRom().or(() -> project().rom());
  }

  @Override
  public Path requireRom() {
    return currentRom()
        .orElseThrow(() ->
            UserError.usage("no ROM was given")
                .hint("add --rom FILE, set Z3ED_ROM, or work in a project that `z3ed init` made")
                .hint("with no game at hand, `z3ed demo` makes a ROM to try"));
  }

  @Override
  public RomFile romFile() {
    if (romFile == null) {
      romFile = read(requireRom());
    }
    return romFile;
  }

  private RomFile read(Path file) {
    List<Workspace> workspaces = services(Workspace.class);
    return workspaces.isEmpty() ? RomFile.read(file) : workspaces.getFirst().read(file, this);
  }

  @Override
  public Project project() {
    if (project == null) {
      project =
          shell.where().projectAt(givenRom().map(AtomicFile::folderOf).orElse(shell.where().cwd()));
    }
    return project;
  }

  @Override
  public Project projectHere() {
    return shell.where().projectAt(cwd());
  }

  @Override
  public Names names() {
    return names;
  }

  @Override
  public Path cwd() {
    return shell.where().cwd();
  }

  @Override
  public Path path(String text) {
    return shell.where().path(text);
  }

  @Override
  public Map<String, String> env() {
    return shell.where().env();
  }

  @Override
  public Path dataDir() {
    return shell.stores();
  }

  @Override
  public String commandLine() {
    return commandLine;
  }

  @Override
  public Invocation withRom(Path rom) {
    return in(shell, cwd().resolve(rom));
  }

  @Override
  public boolean canAsk() {
    return "1".equals(env().get("Z3ED_TERMINAL")) && !shell.terminal().isTakenOver();
  }

  @Override
  public Optional<String> ask(String question) {
    return shell.terminal().ask(question);
  }

  @Override
  public Record run(List<String> words) {
    Arguments.Split split = new Arguments(words).split(shell.services().verbs());
    var ownFiles = StagedFiles.onDisk(shell);
    var parser = Parser.forPerson(split.verb(), shell, ownFiles);
    parser.parse(split.rest());
    Path rom = parser.programOptions().rom;
    return new Caller(shell, ownFiles, rom != null ? rom : namedRom, parser.commandLine())
        .execute(parser);
  }

  @Override
  public String render(Record result) {
    return shell.render(result);
  }

  @Override
  public Sandbox sandbox(boolean mayExpand) {
    return new WorkingSandbox(this, mayExpand);
  }
}
