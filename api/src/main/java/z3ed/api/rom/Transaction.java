package z3ed.api.rom;

import org.jspecify.annotations.Nullable;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.RomBytes;

/// A ROM being edited in memory. Either all of it reaches the file, or none.
///
/// [#get] sees earlier [#put]s. Entries are encoded together at the end, so a batch needs no room
/// for its passing states. [#bytes], [#grow] and [#merge] first encode what is pending, and so does
/// a [#poke] of a codec's bytes, of what leads to them, or of the header.
@ProviderType
public interface Transaction extends Rom {
  <V extends Record> void put(Key<V> key, V value);

  /// Takes an entry away, if its codec [can][Decoded#remove].
  void remove(Key<?> key);

  /// Writes raw bytes, which must lie within the image.
  void poke(int offset, Bytes bytes);

  /// Pads the image with zeros to `size`, and sets the header's size byte.
  void grow(int size);

  /// Brings in what changed from `base` to `theirs`. A clash that `prefer` does not settle is a
  /// [UserError] of the kind `CONFLICT`.
  void merge(RomBytes base, RomBytes theirs, @Nullable Preference prefer);

  /// Adds a sentence to the result, for what the list of changes does not show.
  void note(String text);

  /// In a merge, ours is the ROM being edited.
  enum Side implements Preference {
    OURS,
    THEIRS;

    @Override
    public Side sideFor(String entry) {
      return this;
    }
  }
}
