package z3ed.api.rom;

/// A key and a value for it.
public record Entry<V extends Record>(Key<V> key, V value) {
  public static <V extends Record> Entry<V> of(Rom rom, Key<V> key) {
    return new Entry<>(key, rom.get(key));
  }

  public void putIn(Transaction tx) {
    tx.put(key, value);
  }
}
