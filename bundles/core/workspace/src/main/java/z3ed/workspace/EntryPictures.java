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
import z3ed.api.workspace.ChangedEntry;
import z3ed.api.workspace.Difference;
import z3ed.workspace.image.Part;
import z3ed.workspace.merge.Comparison;

/// Draws a changed entry before and after, with what changed outlined.
record EntryPictures(Comparison comparison, Call call) {
  private static final int OUTLINE = 0xFF30C0;

  Optional<Difference.Pictures> of(ChangedEntry entry) {
    for (Part<?> part : comparison.before().parts()) {
      for (Comparison.Changed<?> changed : comparison.entries(part.type())) {
        if (changed.key().path().equals(entry.path())) {
          return of(changed, entry.title());
        }
      }
    }
    return Optional.empty();
  }

  private <V extends Record> Optional<Difference.Pictures> of(
      Comparison.Changed<V> entry, String title) {
    Illustrator<V> artist = illustrator(entry.key());
    if (artist == null || entry.before() == null || entry.after() == null) {
      return Optional.empty();
    }
    List<Box> changed = artist.differences(entry.key(), entry.before(), entry.after());
    try {
      return Optional.of(
          new Difference.Pictures(
              outlined(artist.draw(comparison.before(), entry.key()), changed),
              outlined(artist.draw(comparison.after(), entry.key()), changed)));
    } catch (UserError e) {
      call.warn("cannot draw %s: %s".formatted(title, e.getMessage()));
      return Optional.empty();
    }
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
