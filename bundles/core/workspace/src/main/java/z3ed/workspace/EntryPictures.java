package z3ed.workspace;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.picture.Box;
import z3ed.api.picture.Illustrator;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Key;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Difference;
import z3ed.workspace.image.Part;
import z3ed.workspace.merge.Comparison;

/// Draws a changed entry before and after, with what changed outlined.
record EntryPictures(Comparison comparison, Call call) {
  private static final int OUTLINE = 0xFF30C0;
  private static final int EDGE = 3;

  Optional<Difference.Pictures> of(ChangedEntry entry) {
    for (Part<?> part : comparison.before().parts()) {
      for (Comparison.Changed<?> changed : comparison.entries(part.type())) {
        if (changed.key().path().equals(entry.path())) {
          return of(changed, entry);
        }
      }
    }
    return Optional.empty();
  }

  private <V extends Record> Optional<Difference.Pictures> of(
      Comparison.Changed<V> entry, ChangedEntry told) {
    Illustrator<V> artist = illustrator(entry.key());
    if (artist == null || entry.before() == null || entry.after() == null) {
      return Optional.empty();
    }
    List<Box> changed = artist.differences(entry.key(), entry.before(), entry.after());
    try {
      return Optional.of(
          new Difference.Pictures(
              outlined(artist.draw(comparison.before(), entry.key()), changed),
              outlined(artist.draw(comparison.after(), entry.key()), changed),
              places(told.changes(), changed)));
    } catch (UserError e) {
      call.warn("cannot draw %s: %s".formatted(told.title(), e.getMessage()));
      return Optional.empty();
    }
  }

  /// Only a grid's cells are sure to come in the same order as its changes.
  private static List<Box> places(List<Change> changes, List<Box> boxes) {
    return changes.size() == boxes.size()
            && changes.stream().allMatch(change -> change.at().endsWith(")"))
        ? boxes.stream().map(box -> box.moved(EDGE, EDGE)).toList()
        : List.of();
  }

  @SuppressWarnings("unchecked") // Checked by its type().
  private <V extends Record> @Nullable Illustrator<V> illustrator(Key<V> key) {
    for (Illustrator<?> illustrator : call.services(Illustrator.class)) {
      if (illustrator.type() == key.type() && ((Illustrator<V>) illustrator).draws(key)) {
        return (Illustrator<V>) illustrator;
      }
    }
    return null;
  }

  /// One line around all the boxes together, with a dark edge so that it shows on any colour.
  private static Picture outlined(Picture picture, List<Box> boxes) {

    var framed =
        new Picture(picture.width() + 2 * EDGE, picture.height() + 2 * EDGE, Picture.PAPER);
    framed.paste(picture, EDGE, EDGE);
    boxes.forEach(box -> framed.fill(box.moved(EDGE, EDGE).grown(EDGE), 0x000000));
    boxes.forEach(box -> framed.fill(box.moved(EDGE, EDGE).grown(EDGE - 1), OUTLINE));
    boxes.forEach(box -> framed.paste(picture, box, box.x() + EDGE, box.y() + EDGE));
    return framed;
  }
}
