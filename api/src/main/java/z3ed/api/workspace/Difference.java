package z3ed.api.workspace;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.picture.Box;
import z3ed.api.picture.Picture;
import z3ed.api.rom.EntryPattern;

/// What differs between two ROMs, by meaning. It is good until the call that made it ends.
@ProviderType
public interface Difference {
  /// In the order of the codecs and their keys, with the raw bytes last.
  List<ChangedEntry> entries();

  default List<Change> changes() {
    var changes = new ArrayList<Change>();
    for (ChangedEntry entry : entries()) {
      changes.addAll(entry.changes());
    }
    return Collections.unmodifiableList(changes);
  }

  default ChangeSummary summary() {
    return ChangeSummary.of(entries());
  }

  /// The part that lies in entries that fit any of `patterns`, or all if there are none. A pattern
  /// that fits neither `raw` nor an entry of either ROM is a usage error.
  Difference only(List<EntryPattern> patterns);

  /// The bytes that differ, in order. After [#only], those of the kinds of entry that are left.
  List<ChangedBytes> bytes();

  /// What a reader should know beyond the changes: why some codecs' bytes are among the raw ones.
  List<String> notes();

  /// One entry before and after, with its changes outlined, if anything can draw it.
  Optional<Pictures> draw(ChangedEntry entry);

  /// As many entries as fit, in one picture.
  Picture draw();

  /// `places` has where each of the entry's changes lies in them, or nothing if that is not known.
  record Pictures(Picture before, Picture after, List<Box> places) {}
}
