package z3ed.editors.message;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JToolBar;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.editors.parts.Chooser;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.Named;
import z3ed.editors.parts.PictureView;
import z3ed.editors.parts.Transfers;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Script;
import z3ed.message.proof.Proof;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Ties the list, the text and its preview together, and decides when a [Draft] becomes an edit.
final class MessageEditor {
  /// In milliseconds: the pause in typing after which the text goes into the ROM.
  private static final int PAUSE = 1000;

  /// `applied` is the drafts whose text the ROM had when `book` was read, each with that text.
  private record Read(Book book, Map<Draft, String> applied) {}

  private final View view;
  private final Map<Integer, Draft> drafts = new TreeMap<>();
  private Book book = Book.EMPTY;
  private int id;
  private boolean placed;

  /// What the text stands for while there is no draft, however the user has laid it out.
  private @Nullable Script loaded;

  private @Nullable Review review;

  private final Chooser list = new Chooser("Messages", row -> select(row.id()));
  private final TextPane pane = new TextPane(this::typed, this::isStuck);
  private final PictureView preview = new PictureView("Preview", 2);
  private final Remarks remarks = new Remarks();
  private final JLabel title = Widgets.named("label:Selection", Widgets.heading(""));
  private final JButton apply = Widgets.button("Apply", this::apply);
  private final JButton revert = Widgets.button("Revert", this::revert);
  private final Timer pause = new Timer(PAUSE, _ -> paused());
  private final Runnable reread;
  private final Runnable proofread;

  MessageEditor(View view) {
    this.view = view;
    reread = view.watch(this::read, this::show);
    proofread = view.watch(this::review, this::show);
    var keys = new CodeKeys(pane::insert);
    var _ = view.watch(() -> job -> CodeKeys.draw(job.rom().get(Font.KEY)), keys::show);
    pause.setRepeats(false);
    view.properties(keys.content());
    view.onReveal((entry, _) -> select(new Key<>(entry, Message.class).id()));
    view.onFlush(this::flush);
    view.onClose(pause::stop);
  }

  JComponent content() {
    JToolBar bar = Widgets.toolbar("Toolset");
    JButton wrap = Widgets.button("Wrap", this::wrap);
    JButton add = Widgets.button("New", this::add);
    apply.setToolTipText("Put the text into the ROM now (Ctrl+Enter)");
    revert.setToolTipText("Drop the text that the ROM does not have");
    wrap.setToolTipText("Break the lines that are too wide");
    add.setToolTipText("Add a message after the last");
    bar.add(title);
    bar.addSeparator();
    List.of(apply, revert, wrap, add).forEach(bar::add);
    Transfers.buttons(bar, this::bring, this::export);
    Widgets.shortcut(pane.area(), "menu ENTER", this::apply);
    JComponent text = Frames.over(remarks.content(), Widgets.scrolling(pane.area()));
    return Frames.beside(
        list, 250, Frames.under(bar, Frames.withPreview(text, preview.framed(), 420)));
  }

  private Function<Job, Read> read() {
    Map<Draft, String> applied =
        drafts.values().stream()
            .filter(Draft::isApplied)
            .collect(Collectors.toMap(draft -> draft, Draft::text));
    return job -> new Read(Book.read(job), applied);
  }

  private void show(Read read) {
    book = read.book();
    if (!placed) {
      // The game's first messages are empty or cursors.
      id =
          book.rows().stream()
              .filter(row -> row.name().chars().anyMatch(Character::isLetter))
              .mapToInt(Named::id)
              .findFirst()
              .orElse(0);
      placed = true;
    }
    read.applied()
        .forEach((draft, text) -> {
          if (draft.isApplied()
              && draft.text().equals(text)
              && drafts.remove(draft.id, draft)
              && draft.id == id) {
            loaded = draft.result();
          }
        });
    remarks.showSpace(book.free());
    if (draft().isEmpty() && !book.text(id).equals(Optional.ofNullable(loaded))) {
      load(pane.area().getCaretPosition());
    }
    refresh();
  }

  private Function<Job, Review> review() {
    int which = id;
    String typed = pane.text();
    return job -> Review.of(job.rom(), which, typed);
  }

  private void show(Review done) {
    review = done;
    preview.setPicture(done.picture());
    remarks.show(done);
    proof().ifPresent(proof -> pane.mark(proof.slips()));
    refresh();
  }

  private Optional<Draft> draft() {
    return Optional.ofNullable(drafts.get(id));
  }

  /// That of the text as it is now, once there is one.
  private Optional<Proof> proof() {
    return Optional.ofNullable(review)
        .filter(done -> done.id() == id && done.typed().equals(pane.text()))
        .map(Review::proof);
  }

  private boolean clashes() {
    return draft().filter(draft -> draft.isHeld() && draft.clashesWith(book.text(id))).isPresent();
  }

  private boolean isStuck() {
    return draft().isPresent()
        && (clashes() || proof().filter(proof -> !proof.passes()).isPresent());
  }

  /// Shows the message's draft, or else its text.
  private void load(int caret) {
    loaded = book.text(id).orElse(null);
    pane.load(draft().map(Draft::text).orElse(loaded == null ? "" : Book.spelled(loaded)), caret);
    proofread.run();
  }

  private void refresh() {
    boolean held = draft().filter(Draft::isHeld).isPresent();
    boolean exists = draft().isPresent() || book.text(id).isPresent();
    title.setText(exists ? "Message " + Numbers.hex(id, 3) : "No message");
    pane.area().setEditable(exists && !view.isPreviewing());
    apply.setEnabled(held);
    revert.setEnabled(held);
    remarks.showClash(
        Optional.of(
                book.text(id)
                    .map(text ->
                        "While you were typing, this message became “%s”. Apply replaces that with your text, and Revert takes it."
                            .formatted(text))
                    .orElse(
                        "While you were typing, this message was removed. Apply adds your text as a new one."))
            .filter(_ -> clashes()));
    list.setItems(rows());
    list.select(id);
  }

  /// A message whose text is stuck outside the ROM has a mark, and stays even if the ROM loses it.
  private List<Named> rows() {
    var rows = new TreeMap<Integer, Named>();
    book.rows().forEach(row -> rows.put(row.id(), row));
    drafts.values().stream()
        .filter(draft -> draft.isHeld() && (draft.id != id || isStuck()))
        .forEach(draft ->
            rows.put(
                draft.id,
                new Named(
                    draft.id,
                    Numbers.hex(draft.id, 3),
                    "(not applied) " + draft.text().replace('\n', ' '))));
    return List.copyOf(rows.values());
  }

  private void select(int next) {
    placed = true;
    if (next != id) {
      draft().ifPresent(this::hand);
      id = next;
      load(0);
      refresh();
    }
  }

  private void typed() {
    if (loaded != null) {
      drafts.putIfAbsent(id, new Draft(id, loaded, ""));
    }
    draft().ifPresent(draft -> draft.setText(pane.text()));
    tellHolding();
    pause.restart();
    proofread.run();
  }

  /// Text with a fault waits in silence, as the user may be about to mend it.
  private void paused() {
    if (proof().isEmpty() && view.isShowing()) {
      pause.restart();
    } else if (!isStuck() && !view.isPreviewing()) {
      draft().ifPresent(this::hand);
    }
  }

  private void flush() {
    drafts.values().forEach(this::hand);
  }

  private void hand(Draft draft) {
    if (draft.isHeld()) {
      send(draft, false);
    }
  }

  private void apply() {
    draft().filter(Draft::isHeld).ifPresent(draft -> send(draft, clashes()));
  }

  private void send(Draft draft, boolean insist) {
    draft.send(view, insist).always(this::tellHolding).always(reread);
  }

  private void tellHolding() {
    view.setHolding(!drafts.values().stream().allMatch(Draft::isApplied));
  }

  private void revert() {
    drafts.remove(id);
    tellHolding();
    load(0);
    refresh();
  }

  private void wrap() {
    int which = id;
    String typed = pane.text();
    view.read(job -> Review.proof(job.rom(), which, typed, true))
        .then(proof -> {
          if (!proof.slips().isEmpty() || proof.text().isEmpty()) {
            // Wrapping would leave out what it cannot read.
            Review.faults(proof).stream()
                .findFirst()
                .ifPresent(fault -> view.fail(new UserError("cannot wrap: " + fault)));
          } else if (which == id && typed.equals(pane.text()) && pane.area().isEditable()) {
            pane.area().setText(Book.spelled(proof.text()));
          }
        });
  }

  private void add() {
    var added = new AtomicInteger();
    view.edit(
            "Add a message",
            job -> {
              added.set(job.rom().keys(Message.class).size());
              job.run("message", "add", "--text", "");
            })
        .then(_ -> {
          select(added.get());
          Widgets.focus(pane.area());
        });
  }

  private void export() {
    flush();
    Transfers.export(view, "Export Messages", "messages.txt", "message", "export");
  }

  private void bring() {
    flush();
    Transfers.bring(
        view,
        "Import Messages",
        List.of(
            new Transfers.Remedy("Skip the Expanded Bank", "--skip-expanded", List.of()),
            new Transfers.Remedy("Wrap the Lines", "--wrap", List.of())),
        "message",
        "import");
  }
}
