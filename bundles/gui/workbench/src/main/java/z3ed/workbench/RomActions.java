package z3ed.workbench;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.EditOptions;
import z3ed.demo.api.DemoProjects;
import z3ed.workbench.api.Consent;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.document.Document;
import z3ed.workbench.document.Jobs.Lane;

/// What the File and Edit menus do. All of it starts on the event thread.
final class RomActions {
  private final Bench bench;
  private String previewTitle = "";

  RomActions(Bench bench) {
    this.bench = bench;
  }

  static Document load(Path file, Invocation caller) {
    Invocation placed = caller.withRom(file);
    return new Document(placed.requireRom().normalize(), placed.romFile());
  }

  static UserError previewing() {
    return new UserError("this is a preview, which cannot be edited")
        .hint("End Preview goes back to your ROM");
  }

  void chooseRom() {
    bench.chooser.choose("Open ROM", null, file -> open(_ -> file));
  }

  void openDemo() {
    open(caller -> {
      Path folder = caller.dataDir().resolve("z3ed/demo");
      Path rom = folder.resolve("demo.sfc");
      return Files.exists(rom) ? rom : caller.service(DemoProjects.class).create(caller, folder);
    });
  }

  /// The file is read first, so that a wrong one costs no unsaved edits.
  void open(Function<Invocation, Path> file) {
    bench
        .jobs
        .start(Lane.EDIT, null, job -> load(admitted(file.apply(job.caller())), job.caller()))
        .then(next ->
            leave(() -> {
              bench.setDocument(next);
              bench.change(next, job -> next.glance(job.caller()));
              remember(next);
              bench.messages.tell("Opened " + next.file());
            }));
  }

  private Path admitted(Path rom) {
    if (bench.launch.scratch() && !AtomicFile.resolve(rom).equals(bench.launch.rom())) {
      throw new UserError("this test works on a copy, and may not open another ROM");
    }
    return rom;
  }

  void remember(Document opened) {
    bench.jobs.start(Lane.READ, null, job -> Recents.add(job.caller(), opened.file()));
  }

  void closeRom() {
    leave(() -> bench.setDocument(null));
  }

  void quit() {
    if (!bench.dialogs.isAsking()) {
      leave(bench::close);
    }
  }

  /// Waits until all that is typed has become an edit, and tells `next` whether each could.
  private void flush(Consumer<Boolean> next) {
    int failures = bench.messages.failures().count();
    bench.flush();
    bench
        .jobs
        .start(Lane.EDIT, null, _ -> true)
        .then(_ -> next.accept(bench.messages.failures().count() == failures));
  }

  private void settle(Runnable next) {
    flush(whole -> {
      if (whole) {
        next.run();
      }
    });
  }

  /// Runs `next` once the user has saved the edits or given them up.
  private void leave(Runnable next) {
    flush(whole -> {
      Document open = bench.document();
      if (open == null || (whole && !open.state().dirty())) {
        next.run();
        return;
      }
      var _ =
          bench.dialogs.ask(
              new Dialog(
                  Dialog.UNSAVED,
                  Widgets.text(
                      "%s has edits that are not saved.".formatted(open.file().getFileName())),
                  List.of(
                      Dialog.CANCEL,
                      new Dialog.Choice("Don't Save", next),
                      new Dialog.Choice("Save", () -> save(next)))));
    });
  }

  void save(Runnable next) {
    settle(() -> write(Consent.NONE, null, next));
  }

  void saveCopy() {
    Document open = bench.document();
    String name = String.valueOf(requireNonNull(open).file().getFileName());
    bench.chooser.choose(
        "Save a Copy",
        name.replaceFirst("(\\.[^.]*)?$", "-copy$1"),
        file -> settle(() -> write(Consent.NONE, file, () -> {})));
  }

  private void write(Consent consent, @Nullable Path copy, Runnable next) {
    EditOptions options = consent.options();
    options.output = copy;
    bench.messages.clear();
    bench
        .change(
            bench.document(),
            job ->
                copy == null
                    ? job.document().save(job.caller(), options, consent.prefer())
                    : job.document().saveCopy(job.caller(), options, consent.prefer()))
        .then(told -> {
          bench.messages.tell(told);
          next.run();
        })
        .failed(refusal ->
            consent
                .refused(
                    refusal,
                    "Save",
                    "My Edits",
                    more -> write(more, copy, next),
                    bench.messages::fail)
                .ifPresent(bench.dialogs::ask));
  }

  /// The edits move to a proposal, for someone to review.
  void propose() {
    settle(() ->
        bench
            .change(
                bench.document(),
                job -> {
                  if (!job.document().state().dirty()) {
                    throw new UserError("there are no edits to propose");
                  }
                  String id = job.document().propose(job.caller());
                  job.document().discard(job.caller());
                  return id;
                })
            .then(id -> bench.messages.tell("The edits are now the proposal %s.".formatted(id))));
  }

  void discard() {
    bench.flush();
    bench
        .change(
            bench.document(),
            job -> {
              job.document().discard(job.caller());
              return true;
            })
        .then(_ -> bench.messages.tell("Discarded the unsaved edits. Undo brings them back."));
  }

  void undo() {
    retrace("undo", "Undid", Document::undo);
  }

  void redo() {
    retrace("redo", "Redid", Document::redo);
  }

  private void retrace(
      String verb, String done, BiFunction<Document, Invocation, Optional<String>> step) {
    Document open = bench.document();
    if (open != null && open.isPreviewing()) {
      bench.messages.fail(previewing());
      return;
    }
    bench.flush();
    bench.messages.clear();
    bench
        .change(open, job -> step.apply(job.document(), job.caller()))
        .then(what ->
            bench.messages.tell(
                what.map(text -> done + ": " + text)
                    .orElse("There is nothing to %s.".formatted(verb))));
  }

  void preview(String title, RomBytes rom) {
    Document open = bench.document();
    if (open != null) {
      if (!open.isPreviewing()) {
        bench.flush();
      }
      previewTitle = title;
      open.setPreview(rom);
      bench.refresh();
    }
  }

  String previewTitle() {
    return previewTitle;
  }

  void endPreview() {
    Document open = bench.document();
    if (open != null && open.isPreviewing()) {
      open.setPreview(null);
      bench.refresh();
    }
  }
}
