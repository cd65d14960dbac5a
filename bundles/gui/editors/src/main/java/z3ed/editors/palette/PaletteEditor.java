package z3ed.editors.palette;

import static java.util.stream.Collectors.joining;

import java.awt.Dimension;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JSplitPane;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.editors.parts.Ahead;
import z3ed.editors.parts.Chooser;
import z3ed.editors.parts.Frames;
import z3ed.editors.parts.Transfers;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.PaletteUsers;
import z3ed.palette.SnesColor;
import z3ed.workbench.api.Job;
import z3ed.workbench.api.Task;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;

/// Ties the groups, the swatches, the selected colour and the preview together.
final class PaletteEditor implements ColorForm.Listener {
  private static final Pattern INDEX = Pattern.compile("colors\\[(\\d{1,3})]");

  /// All palettes, so that choosing another needs no read.
  private record Read(int mark, Map<Key<Palette>, Palette> palettes, String users) {}

  private final View view;
  private Slot slot = new Slot(PaletteGroup.OW_MAIN, 0, 0);
  private Map<Key<Palette>, Palette> palettes = Map.of();
  private final Ahead<Paint> ahead = new Ahead<>();

  /// Where a drag is now.
  private @Nullable Paint trial;

  private final Chooser groups =
      new Chooser("Groups", group -> select(new Slot(Groups.ALL.get(group.id()), 0, 0)));
  private final SwatchBoard board = new SwatchBoard(slot, this::select);
  private final JLabel about = Widgets.named("label:Group", Widgets.hint(""));
  private final ColorForm form = new ColorForm(this);
  private final JSplitPane both = new JSplitPane(JSplitPane.HORIZONTAL_SPLIT, true);
  private final Preview preview;
  private final Runnable reread;

  PaletteEditor(View view) {
    this.view = view;
    groups.setItems(Groups.named());
    groups.select(Groups.ALL.indexOf(slot.group()));
    reread = view.watch(this::read, this::show);
    preview = new Preview(view, () -> slot, this::paints, this::select);
    view.properties(form.content());
    view.onReveal(this::reveal);
    view.onFlush(form::flush);
  }

  JComponent content() {
    JToolBar bar = Widgets.toolbar("Toolset");
    bar.add(
        Widgets.tool(
            "Copy",
            "5.5,5.5 14,5.5 14,14 5.5,14 z; 2,10.5 2,2 10.5,2",
            "Copy the colour (Ctrl+C)",
            this::copy));
    bar.add(
        Widgets.tool(
            "Paste",
            "5.5,3 3,3 3,14.5 13,14.5 13,3 10.5,3; 5.5,1.5 10.5,1.5 10.5,4.5 5.5,4.5 z",
            "Paste a colour (Ctrl+V)",
            this::paste));
    bar.addSeparator();
    about.setMinimumSize(new Dimension());
    bar.add(about);
    Transfers.buttons(bar, this::bring, this::export);
    Widgets.shortcut(board, "menu C", this::copy);
    Widgets.shortcut(board, "menu V", this::paste);
    both.setLeftComponent(board.framed());
    both.setRightComponent(preview.content());
    fitBoard();
    return Frames.beside(groups, 176, Frames.under(bar, both));
  }

  /// The preview gets the room that the group leaves, beside its scroll bar.
  private void fitBoard() {
    both.setDividerLocation(SwatchBoard.width(slot.group()) + 16);
  }

  private Function<Job, Read> read() {
    int mark = ahead.mark();
    Slot at = slot;
    return job -> {
      Rom rom = job.rom();
      return new Read(
          mark,
          rom.keys(Palette.class).stream().collect(Collectors.toMap(key -> key, rom::get)),
          job.caller().services(PaletteUsers.class).stream()
              .flatMap(
                  users -> users.describe(at.key(), at.row(), rom, job.caller().names()).stream())
              .collect(joining("\n")));
    };
  }

  private void show(Read read) {
    ahead.seen(read.mark());
    palettes = read.palettes();
    form.showUsers(read.users());
    refresh();
  }

  private List<Paint> paints() {
    return Stream.concat(ahead.changes().stream(), Stream.ofNullable(trial)).toList();
  }

  private void refresh() {
    about.setText(Groups.about(slot.group()));
    if (!palettes.isEmpty()) {
      board.show(slot, slot.group().keys().stream().map(this::palette).toList());
      form.show(slot, color());
      preview.update();
    }
  }

  private Palette palette(Key<Palette> key) {
    return Paint.apply(paints(), key, Objects.requireNonNull(palettes.get(key)));
  }

  private SnesColor color() {
    return palette(slot.key()).colors().get(slot.index());
  }

  private void select(Slot next) {
    form.flush();
    boolean regrouped = next.group() != slot.group();
    slot = next;
    if (regrouped) {
      fitBoard();
    }
    groups.select(Groups.ALL.indexOf(next.group()));
    refresh();
    reread.run();
  }

  private void reveal(String entry, String at) {
    var key = new Key<>(entry, Palette.class);
    PaletteGroup group = PaletteGroup.of(key);
    Matcher index = INDEX.matcher(at);
    select(
        new Slot(
            group,
            group.key(key.id()).id(),
            index.matches() ? Math.min(Integer.parseInt(index.group(1)), group.colors() - 1) : 0));
  }

  @Override
  public void tried(SnesColor color) {
    trial = new Paint(slot, color);
    refresh();
  }

  @Override
  public void chosen(SnesColor color) {
    trial = null;
    Slot at = slot;
    Task<?> edit =
        view.edit(
            "Set %s to %s".formatted(at, color.hex()),
            job ->
                job.run(
                    "palette",
                    "set-color",
                    "--group",
                    at.group(),
                    "--id",
                    at.id(),
                    "--index",
                    at.index(),
                    "--color",
                    color.hex()));
    ahead.add(new Paint(at, color), edit, reread);
    refresh();
  }

  @Override
  public void typed(String text) {
    try {
      chosen(SnesColor.parse(text));
    } catch (UserError e) {
      view.fail(e);
    }
  }

  /// By way of a text field, which has a clipboard even where there is no display.
  private void copy() {
    form.flush();
    if (!palettes.isEmpty()) {
      var carrier = new JTextField(color().hex());
      carrier.selectAll();
      carrier.copy();
      view.tell("Copied " + color().hex());
    }
  }

  private void paste() {
    form.flush();
    var carrier = new JTextField();
    carrier.paste();
    String text = carrier.getText().strip();
    if (text.isEmpty() || text.length() > 16) {
      // Whatever else it holds is not repeated.
      view.fail(new UserError("the clipboard holds no colour"));
    } else {
      typed(text);
    }
  }

  private void export() {
    form.flush();
    Transfers.export(
        view,
        "Export Palette",
        "%s-%d.gpl".formatted(slot.group(), slot.id()),
        "palette",
        "export",
        slot.group(),
        slot.id());
  }

  private void bring() {
    form.flush();
    Transfers.bring(
        view,
        "Import Palette",
        List.of(
            new Transfers.Remedy("Take the First Colours", "--layout", List.of("packed")),
            new Transfers.Remedy("Read as Rows of 16", "--layout", List.of("rows"))),
        "palette",
        "import",
        slot.group(),
        slot.id());
  }
}
