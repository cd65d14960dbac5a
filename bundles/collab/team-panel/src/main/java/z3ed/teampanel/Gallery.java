package z3ed.teampanel;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.DefaultListCellRenderer;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.ListSelectionModel;
import z3ed.api.Bytes;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.RomFile;
import z3ed.session.api.Event;
import z3ed.session.api.Ledger;
import z3ed.session.api.Line;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Icons;
import z3ed.workbench.api.View;
import z3ed.workbench.api.Widgets;
import z3ed.workbench.parts.Capture;
import z3ed.workbench.parts.Parts;
import z3ed.workbench.parts.Stack;
import z3ed.workbench.parts.Viewer;

/// The session's pictures, newest first. One is fetched only when it is on screen.
final class Gallery {

  private static final int LARGEST_SIDE = 2048;
  private static final int MOST_KEPT = 200;
  private static final Dimension ROOM = new Dimension(1000, 620);
  private static final Dimension THUMBNAIL = new Dimension(140, 88);

  private final View view;
  private final Presence presence;
  private final JList<Event.Shown> list = Widgets.named("list:Pictures", new JList<Event.Shown>());
  private final JTextArea hint =
      Parts.quiet(Parts.text("No Pictures", "Show the team what you see."));

  /// By id. A picture that cannot be shown has an empty one.
  private final SequencedMap<String, Optional<Icon>> thumbnails = new LinkedHashMap<>();

  private List<Event.Shown> listed = List.of();
  private boolean fetching;

  private record Fetched(Bytes content, BufferedImage image) {}

  Gallery(View view, Presence presence) {
    this.view = view;
    this.presence = presence;
  }

  JComponent component() {
    list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
    list.setVisibleRowCount(0);
    list.setFixedCellWidth(THUMBNAIL.width + 16);
    list.setFixedCellHeight(THUMBNAIL.height + 34);
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(new Cell());
    list.putClientProperty("FlatLaf.style", "background: $Panel.background");
    list.setBorder(BorderFactory.createEmptyBorder(0, 8, 8, 8));
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            int index = list.getSelectedIndex();
            if (event.getClickCount() == 1
                && index >= 0
                && list.getCellBounds(index, index).contains(event.getPoint())) {
              open();
            }
          }
        });
    Widgets.shortcut(list, "ENTER", this::open);
    JComponent buttons =
        Parts.row(
            Widgets.named(
                "button:Share Capture", Widgets.button("Share a Capture…", this::capture)),
            Widgets.named(
                "button:Share File",
                Widgets.button(
                    "Share a File…",
                    () -> view.chooseFile("Share a Picture", null, this::shareFile))));
    var whole = new JPanel(new BorderLayout());
    whole.add(new Stack(16, buttons, hint).padded(8, 12), BorderLayout.NORTH);
    whole.add(Widgets.scrolling(list));
    return whole;
  }

  void show(Ledger ledger) {
    List<Event.Shown> now = ledger.all(Event.Shown.class).toList().reversed();
    if (!now.equals(listed)) {
      listed = now;
      list.setListData(now.toArray(Event.Shown[]::new));
      hint.setVisible(now.isEmpty());
    }
  }

  private void capture() {
    Capture.ask(
        view,
        "Everyone in the session will see it.",
        "Share",
        (title, seen) ->
            share(
                title.toLowerCase(Locale.ROOT).replace(' ', '_'),
                () -> Capture.within(new Dimension(LARGEST_SIDE, LARGEST_SIDE), seen).png()));
  }

  private void shareFile(Path file) {
    share(
        "picture",
        () -> {
          Bytes content = Bytes.read(file, Line.LARGEST_PICTURE);
          // Nothing but a picture is sent, and so never a ROM.
          var _ = Pictures.decode(content, THUMBNAIL.width);
          return content;
        });
  }

  private void share(String kind, Supplier<Bytes> picture) {
    view.spawn(_ -> presence.line().show(kind, picture.get()))
        .then(_ -> view.tell("Shared the picture"))
        .failed(error -> view.fail(Wording.inPanel(error).in("not shared")));
  }

  /// One at a time. The repaint afterwards asks for the next.
  private void fetch(Event.Shown shown) {
    if (fetching) {
      return;
    }
    fetching = true;
    view.spawn(_ ->
            thumbnail(Pictures.decode(presence.line().picture(shown.id()), THUMBNAIL.width * 2)))
        .then(icon -> thumbnails.put(shown.id(), Optional.of(icon)))
        .failed(_ -> thumbnails.put(shown.id(), Optional.empty()))
        .always(() -> {
          fetching = false;
          if (thumbnails.size() > MOST_KEPT) {
            thumbnails.pollFirstEntry();
          }
          list.repaint();
        });
  }

  private static Icon thumbnail(BufferedImage image) {
    return new ImageIcon(Capture.within(THUMBNAIL, image).image());
  }

  private void open() {
    Event.Shown shown = list.getSelectedValue();
    if (shown == null) {
      return;
    }
    // What failed before may work by now.
    thumbnails.remove(shown.id(), Optional.empty());
    view.spawn(
            _ -> {
              Bytes content = presence.line().picture(shown.id());
              return new Fetched(content, Pictures.decode(content, LARGEST_SIDE));
            })
        .then(fetched -> {
          var whole = new JPanel(new BorderLayout(0, 8));
          whole.add(
              Widgets.named(
                  "label:Picture",
                  Widgets.hint(
                      "%s  ·  %s"
                          .formatted(
                              caption(shown), Parts.brief(shown.kind().replace('_', ' '), 60)))),
              BorderLayout.NORTH);
          whole.add(viewer(fetched.image()).framed());
          view.ask(
              new Dialog(
                  "Shared Picture",
                  whole,
                  List.of(
                      new Dialog.Choice("Close", () -> {}),
                      new Dialog.Choice("Save…", () -> save(shown, fetched.content())))));
        })
        .failed(error -> view.fail(Wording.inPanel(error).in("cannot show the picture")));
  }

  /// As it was sent. The name has nothing in it that the sender chose.
  private void save(Event.Shown shown, Bytes content) {
    view.chooseFile(
        "Save the Picture",
        "picture-%d.%s".formatted(listed.size() - listed.indexOf(shown), Pictures.ending(content)),
        file ->
            view.read(
                    _ -> {
                      if (RomFile.isAt(file)) {
                        throw RomFile.notReplaced(file);
                      }
                      AtomicFile.write(file, content);
                      return true;
                    })
                .then(_ -> view.tell("Wrote " + file)));
  }

  private static Viewer viewer(BufferedImage image) {
    var viewer = new Viewer("Picture");
    viewer.show(image, null);
    viewer.setContentSize(image.getWidth(), image.getHeight());
    viewer.zoomToFit(
        Math.min(ROOM.getWidth() / image.getWidth(), ROOM.getHeight() / image.getHeight()));
    viewer.setPreferredSize(
        new Dimension(
            (int) (image.getWidth() * viewer.zoom()), (int) (image.getHeight() * viewer.zoom())));
    return viewer;
  }

  private static String caption(Event.Shown shown) {
    return Wording.name(shown.by()) + "  ·  " + Wording.when(shown.time());
  }

  @SuppressWarnings("serial") // Nothing serialises a widget.
  private final class Cell extends DefaultListCellRenderer {
    @Override
    public Component getListCellRendererComponent(
        JList<?> of, Object value, int index, boolean selected, boolean focused) {
      var shown = (Event.Shown) value;
      super.getListCellRendererComponent(of, caption(shown), index, selected, false);
      if (!thumbnails.containsKey(shown.id())) {
        fetch(shown);
      }
      Optional<Icon> thumbnail = thumbnails.get(shown.id());
      String frame = "1,3 15,3 15,13 1,13 z";
      setIcon(
          thumbnail == null
              ? Icons.of(frame, 64)
              : thumbnail.orElseGet(() -> Icons.of(frame + ";6,6 10,10;10,6 6,10", 64)));
      setHorizontalAlignment(CENTER);
      setVerticalAlignment(BOTTOM);
      setHorizontalTextPosition(CENTER);
      setVerticalTextPosition(BOTTOM);
      return this;
    }
  }
}
