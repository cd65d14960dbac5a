package z3ed.testkit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine;
import z3ed.api.Bytes;
import z3ed.api.NameSource;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Project;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.Words;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.InputFile;
import z3ed.api.command.OutputFile;
import z3ed.api.command.Query;
import z3ed.api.command.Setting;
import z3ed.api.rom.Game;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.PolicyEvaluator;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.workspace.Policies;
import z3ed.workspace.RomWorkspace;

/// A ROM in memory that commands run on, through the real transaction and policies. It has the
/// built-in codecs and names that are on the class path, and the plugin's own services.
///
/// ```java
/// var rom = new TestRom();
/// List<Change> changes = rom.edit(new Toughen(), "--sprite octorok");
/// ```
public final class TestRom implements Call {
  /// The files that commands read and write, by name.
  public final Map<String, Bytes> files = new HashMap<>();

  /// What the user has set, by key.
  public final Map<String, String> settings = new HashMap<>();

  public final List<String> warnings = new ArrayList<>();

  private final List<Object> services = ClassPath.services();
  private final Workspace workspace = new RomWorkspace();
  private final Project project = new Project(Path.of("no-such-project"));
  private final Names names = Names.from(() -> services(NameSource.class), () -> project);
  private RomBytes bytes;
  private boolean failed;

  /// Starts as the packed [Fixture].
  public TestRom() {
    this(Fixture.ROM);
  }

  public TestRom(RomBytes bytes) {
    this.bytes = bytes;
    services.add(workspace);
    if (services(Game.class).isEmpty()) {
      services.add(Bench.ANY_GAME);
    }
  }

  /// With each of `codecs` in the place of any other of its type.
  public TestRom(RomBytes bytes, RomCodec<?>... codecs) {
    this(bytes);
    for (RomCodec<?> codec : codecs) {
      services.removeIf(
          service -> service instanceof RomCodec<?> other && other.type() == codec.type());
      services.add(codec);
    }
  }

  Rom open() {
    return workspace.open(bytes, this);
  }

  InputFile input(String name) {
    return new MemoryFile(name, files);
  }

  public RomBytes bytes() {
    return bytes;
  }

  public <V extends Record> V get(Key<V> key) {
    return open().get(key);
  }

  public <R extends Record> R query(Query<R> command, String arguments) {
    return parsed(command, arguments).run(open(), this);
  }

  /// Returns what changed. If it throws, or a policy blocks it, the ROM stays as it was.
  public List<Change> edit(Edit command, String arguments) {
    Draft draft = workspace.draft(bytes, this, true);
    parsed(command, arguments).run(draft, this);
    RomBytes result = draft.finish();
    List<Change> changes = workspace.diff(bytes, result, this);
    Policies.ask(new PolicyEvaluator.Candidate(bytes, result, changes, null), this);
    bytes = result;
    return changes;
  }

  /// Whether a command has called [#markFailed].
  public boolean hasFailed() {
    return failed;
  }

  private <C> C parsed(C command, String arguments) {
    new CommandLine(command)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .registerConverter(int.class, Numbers::typed)
        .registerConverter(Integer.class, Numbers::typed)
        .registerConverter(InputFile.class, name -> new MemoryFile(name, files))
        .registerConverter(OutputFile.class, name -> new MemoryFile(name, files))
        .parseArgs(Words.split(arguments).toArray(String[]::new));
    return command;
  }

  private record MemoryFile(String name, Map<String, Bytes> files)
      implements InputFile, OutputFile {
    @Override
    public Bytes read(int limit) {
      return Optional.ofNullable(files.get(name))
          .orElseThrow(() -> new UserError("there is no file " + name));
    }

    @Override
    public void rewrite(Bytes content) {
      write(content);
    }

    @Override
    public void write(Bytes content) {
      files.put(name, content);
    }
  }

  @Override
  public void warn(String text) {
    warnings.add(text);
  }

  @Override
  public void markFailed() {
    failed = true;
  }

  @Override
  public void checkCancelled() {}

  @Override
  public <S> S service(Class<S> type) {
    return services(type).stream()
        .findFirst()
        .orElseThrow(() -> new UserError("the test kit has no " + type.getName()));
  }

  @Override
  public <S> List<S> services(Class<S> type) {
    return services.stream().filter(type::isInstance).map(type::cast).toList();
  }

  @Override
  public Optional<Path> currentRom() {
    return Optional.empty();
  }

  @Override
  public RomFile romFile() {
    return new RomFile(Bytes.EMPTY, bytes);
  }

  @Override
  public Project project() {
    return project;
  }

  @Override
  public Optional<String> setting(Setting setting) {
    return Optional.ofNullable(settings.getOrDefault(setting.key(), setting.fallback()));
  }

  @Override
  public boolean isConfined() {
    return false;
  }

  @Override
  public Names names() {
    return names;
  }
}
