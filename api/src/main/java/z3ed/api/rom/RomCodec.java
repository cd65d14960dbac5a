package z3ed.api.rom;

import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;
import z3ed.api.Names;
import z3ed.api.RomBytes;

/// A service that turns part of a ROM into named entries, and back. It is stateless: what it
/// answers depends only on the bytes that it reads, so z3ed reuses an answer for any image that is
/// the same there.
///
/// An entry's value is a record whose components are scalars (`int`s, booleans, strings, enums,
/// [Bytes], [Scalar]s), records, lists and [Grid]s. It holds no arrays and no addresses: pointers
/// and compression are encoding, not content. Equal content makes equal values, so that moving data
/// is no change and two people's edits merge by meaning.
///
/// No two codecs share a value type or claim the same byte. A codec is only given images that the
/// [Game] supports.
///
/// @param <V> the value of each entry
@ConsumerType
public interface RomCodec<V extends Record> {
  /// What it owns, in the plural, for messages: `overworld maps`.
  String name();

  Class<V> type();

  /// Finds the tables. It should be cheap, and leave decoding to [Decoded#read]. Throws [UserError]
  /// for a ROM that it cannot read, which blocks only the commands that need it.
  Decoded<V> open(RomBytes rom);

  /// An entry as a person would call it: `map 0x2C (hero's house)`.
  default String title(Key<V> key, Names names) {
    return key.path();
  }

  /// What the game pairs up within `value` although it is stored apart, such as stairs and where
  /// they lead: a record for each pair. A merge that would pair them as neither side did is a
  /// conflict.
  default List<? extends Record> pairs(V value) {
    return List.of();
  }

  /// One scalar or cell of the component `field`, as a person would say it.
  default String show(String field, Object value, Names names) {
    return value.toString();
  }
}
