package z3ed.workspace;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.rom.RomCodec;
import z3ed.workspace.image.Part;
import z3ed.workspace.merge.Comparison;

/// Draws each changed entry before and after, side by side, with what changed outlined.
final class DiffPicture {
  private static final int MARGIN = 16;
  private static final int TEXT = 2;
  private static final int LINE = 9 * TEXT;
  private static final int OUTLINE = 0xFF30C0;

  private record Row(String title, Picture before, Picture after) {
    int width() {
      return Math.max(Picture.textWidth(title, TEXT), 2 * column() + MARGIN) + MARGIN;
    }

    int column() {
      return Math.max(Math.max(before.width(), after.width()), Picture.textWidth("before", TEXT));
    }

    int height() {
      return 2 * LINE + Math.max(before.height(), after.height()) + MARGIN;
    }
  }

  private final Comparison comparison;
  private final Call call;
  private final List<Row> rows = new ArrayList<>();
  private int height = MARGIN + LINE;
  private int leftOut;

  DiffPicture(Comparison comparison, Call call) {
    this.comparison = comparison;
    this.call = call;
  }

  Picture draw() {
    for (Part<?> part : comparison.before().parts()) {
      addRows(part.codec());
    }
    leftOut += comparison.raw().runs().size();
    String footer =
        leftOut > 0
            ? "and %s not drawn here".formatted(Numbers.count(leftOut, "other change"))
            : rows.isEmpty() ? "no change" : "";
    if (leftOut > 0) {
      call.warn(
          "the picture leaves out %d of the changed entries and raw runs; the text lists all"
              .formatted(leftOut));
    }
    int width =
        rows.stream()
            .mapToInt(Row::width)
            .reduce(Picture.textWidth(footer, TEXT) + MARGIN, Math::max);
    var sheet = new Picture(MARGIN + width, height - (footer.isEmpty() ? LINE : 0), Picture.PAPER);
    int top = MARGIN;
    for (Row row : rows) {
      int right = 2 * MARGIN + row.column();
      sheet.text(MARGIN, top, row.title(), TEXT, Picture.INK);
      sheet.text(MARGIN, top + LINE, "before", TEXT, 0xA0A0B0);
      sheet.text(right, top + LINE, "after", TEXT, 0xA0A0B0);
      sheet.paste(row.before(), MARGIN, top + 2 * LINE);
      sheet.paste(row.after(), right, top + 2 * LINE);
      top += row.height();
    }
    sheet.text(MARGIN, top, footer, TEXT, Picture.INK);
    return sheet;
  }

  private <V extends Record> void addRows(RomCodec<V> codec) {
    for (Comparison.Changed<V> entry : comparison.entries(codec.type())) {
      Optional<Row> row =
          illustrator(entry.key())
              .flatMap(artist -> row(artist, codec.title(entry.key(), call.names()), entry));
      if (row.isPresent() && height + row.get().height() <= Picture.LIMIT) {
        rows.add(row.get());
        height += row.get().height();
      } else {
        leftOut++;
      }
    }
  }

  @SuppressWarnings("unchecked") // Checked by its type().
  private <V extends Record> Optional<Illustrator<V>> illustrator(Key<V> key) {
    for (Illustrator<?> illustrator : call.services(Illustrator.class)) {
      if (illustrator.type() == key.type() && ((Illustrator<V>) illustrator).draws(key)) {
        return Optional.of((Illustrator<V>) illustrator);
      }
    }
    return Optional.empty();
  }

  private <V extends Record> Optional<Row> row(
      Illustrator<V> artist, String title, Comparison.Changed<V> entry) {
    if (entry.before() == null || entry.after() == null) {
      return Optional.empty();
    }
    List<Box> changed = artist.differences(entry.key(), entry.before(), entry.after());
    try {
      return Optional.of(
          new Row(
              title,
              outlined(artist.draw(comparison.before(), entry.key()), changed),
              outlined(artist.draw(comparison.after(), entry.key()), changed)));
    } catch (UserError e) {
      call.warn("cannot draw %s: %s".formatted(title, e.getMessage()));
      return Optional.empty();
    }
  }

  /// One line around all the boxes together, with a dark edge so that it shows on any colour.
  private static Picture outlined(Picture picture, List<Box> boxes) {
    int edge = 3;
    var framed =
        new Picture(picture.width() + 2 * edge, picture.height() + 2 * edge, Picture.PAPER);
    framed.paste(picture, edge, edge);
    boxes.forEach(box -> framed.fill(box.moved(edge, edge).grown(edge), 0x000000));
    boxes.forEach(box -> framed.fill(box.moved(edge, edge).grown(edge - 1), OUTLINE));
    boxes.forEach(box -> framed.paste(picture, box, box.x() + edge, box.y() + edge));
    return framed;
  }
}
