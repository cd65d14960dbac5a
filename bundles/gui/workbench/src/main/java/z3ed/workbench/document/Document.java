package z3ed.workbench.document;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.rom.Transaction.Side;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.EditOptions;
import z3ed.api.workspace.Outcome;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;

/// One ROM's file, and the edits to it that are not saved. Any thread may look at its [State]; only
/// the one that runs the edits may change it.
public final class Document {

  private final Path file;
  private final Trail undo;
  private final Trail redo;
  private final List<String> unsaved = new CopyOnWriteArrayList<>();
  private volatile State state;
  private volatile @Nullable RomBytes preview;

  /// What the file held at the last look.
  private @Nullable RomFile seen;

  /// How things stand.
  ///
  /// @param base the content of the file that `working` grew from
  /// @param undo what undo would take back
  /// @param trouble why the working copy does not follow the file
  public record State(
      RomFile base,
      RomBytes working,
      boolean dirty,
      @Nullable String undo,
      @Nullable String redo,
      @Nullable UserError trouble) {}

  public Document(Path file, RomFile content) {
    this.file = file;
    undo = new Trail(content.bytes());
    redo = new Trail(content.bytes());
    state = new State(content, content.bytes(), false, null, null, null);
  }

  public Path file() {
    return file;
  }

  public State state() {
    return state;
  }

  public boolean isPreviewing() {
    return preview != null;
  }

  public void setPreview(@Nullable RomBytes rom) {
    preview = rom;
  }

  RomBytes shown() {
    return requireNonNullElse(preview, state.working());
  }

  private void become(RomFile base, RomBytes working, @Nullable UserError trouble) {
    boolean dirty = !working.equals(base.bytes());
    if (!dirty) {
      unsaved.clear();
    }
    state = new State(base, working, dirty, undo.latest(), redo.latest(), trouble);
  }

  /// False if `result` is no change.
  public boolean edit(String description, RomBytes result) {
    if (result.equals(state.working())) {
      return false;
    }
    undo.push(new Trail.Step(description, state.working(), result));
    redo.clear();
    unsaved.add(description);
    become(state.base(), result, state.trouble());
    return true;
  }

  /// Returns what it took back, if there was anything.
  public Optional<String> undo(Call caller) {
    return retrace(undo, redo, "undo ", caller);
  }

  public Optional<String> redo(Call caller) {
    return retrace(redo, undo, "", caller);
  }

  /// By a merge, so that what other programs have written since the step stays.
  private Optional<String> retrace(Trail from, Trail to, String verb, Call caller) {
    if (from.latest() == null) {
      return Optional.empty();
    }
    Trail.Step step = from.pop();
    RomBytes now = state.working();
    RomBytes result = step.before();
    String exception = "";
    try {
      if (!now.equals(step.after())) {
        try {
          result = merged(step.after(), now, step.before(), null, state.base(), caller);
        } catch (UserError _) {
          result = merged(step.after(), now, step.before(), Side.OURS, state.base(), caller);
          exception = ", except where another program has written since";
        }
      }
    } catch (UserError e) {
      from.push(step);
      throw e;
    }
    to.push(new Trail.Step(step.description(), now, result));
    if (verb.isEmpty() || unsaved.isEmpty() || !unsaved.getLast().equals(step.description())) {
      unsaved.add(verb + step.description());
    } else {
      unsaved.removeLast();
    }
    become(state.base(), result, null);
    follow(caller);
    return Optional.of(step.description() + exception);
  }

  /// A result that means the same as `saved` is that, so that it leaves nothing to save.
  private static RomBytes merged(
      RomBytes base,
      RomBytes ours,
      RomBytes theirs,
      @Nullable Side prefer,
      RomFile saved,
      Call caller) {
    Workspace workspace = caller.service(Workspace.class);
    Draft draft = workspace.draft(ours, caller, true);
    draft.merge(base, theirs, prefer);
    RomBytes result = draft.finish();
    return workspace.diff(saved.bytes(), result, caller).isEmpty() ? saved.bytes() : result;
  }

  /// Takes in what the file holds now, and keeps the unsaved edits on top of it.
  public void follow(Call caller) {
    read(caller).ifPresent(content -> follow(content, caller));
  }

  /// As [#follow], for a look now and then. Another program may be halfway through the file, so
  /// edits are merged only with content that is seen twice. Returns whether the state has changed.
  public boolean glance(Call caller) {
    State before = state;
    RomFile earlier = seen;
    read(caller)
        .ifPresent(content -> {
          if (before.dirty() && !content.equals(earlier)) {
            become(before.base(), before.working(), null);
          } else if (!before.dirty() || before.trouble() == null) {
            follow(content, caller);
          }
        });
    return !state.base().equals(before.base()) || !reason(state).equals(reason(before));
  }

  private static String reason(State state) {
    return state.trouble() == null ? "" : state.trouble().getMessage();
  }

  private Optional<RomFile> read(Call caller) {
    try {
      seen = caller.service(Workspace.class).read(file, caller);
    } catch (UserError e) {
      seen = null;
      become(state.base(), state.working(), e);
    }
    return Optional.ofNullable(seen);
  }

  private void follow(RomFile content, Call caller) {
    RomBytes base = state.base().bytes();
    RomBytes working = state.working();
    try {
      if (!content.bytes().equals(base)) {
        working =
            state.dirty()
                ? merged(base, content.bytes(), working, null, content, caller)
                : content.bytes();
      }
      become(content, working, null);
    } catch (UserError e) {
      become(state.base(), working, e);
    }
  }

  /// Merges the edits into the file. Returns what to tell the user.
  ///
  /// @param prefer in a clash, ours is the file and theirs the edits
  public String save(Invocation caller, EditOptions options, @Nullable Side prefer) {
    if (Files.notExists(file)) {
      var _ =
          caller
              .service(Workspace.class)
              .save(caller, file, state.base(), "the ROM as the workbench last saw it");
    }
    Outcome outcome = write(caller, options, prefer);
    become(state.base().with(state.working()), state.working(), null);
    follow(caller);
    return told(outcome);
  }

  /// Writes the edited ROM to `options.output`, whatever has become of the file. Returns what to
  /// tell the user.
  public String saveCopy(Invocation caller, EditOptions options, @Nullable Side prefer) {
    Path copy = requireNonNull(options.output);
    if (AtomicFile.resolve(copy).equals(AtomicFile.resolve(file))) {
      throw new UserError("that is the open ROM").hint("Save writes it; a copy needs another name");
    } else if (read(caller).isPresent()) {
      return told(write(caller, options, prefer));
    } else if (Files.exists(copy)) {
      throw new UserError("while the ROM's file cannot be read, a copy replaces no other file")
          .hint("choose a new name");
    }
    var _ =
        caller
            .service(Workspace.class)
            .save(caller, copy, state.base().with(state.working()), unsaved().description());
    return "Wrote %s from the working copy.".formatted(copy);
  }

  private Outcome write(Invocation caller, EditOptions options, @Nullable Side prefer) {
    return caller
        .service(Workspace.class)
        .edit(
            caller,
            options,
            new Workspace.Intent(unsaved().description(), null),
            tx -> tx.merge(state.base().bytes(), state.working(), prefer));
  }

  private static String told(Outcome outcome) {
    return Stream.concat(Stream.of(outcome.ending()), outcome.notes().stream())
        .collect(joining(" "));
  }

  /// Keeps the unsaved edits as a proposal, whatever has become of the file. Returns its id.
  public String propose(Invocation caller) {
    return unsaved().propose(caller);
  }

  /// Goes back to what the file holds, as a step that can be undone.
  public void discard(Call caller) {
    var _ = edit("discard the unsaved edits", state.base().bytes());
    follow(caller);
  }

  /// Any thread may ask.
  Unsaved unsaved() {
    State now = state;
    return new Unsaved(now.base(), now.working(), List.copyOf(unsaved));
  }
}
