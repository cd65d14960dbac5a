package z3ed.api;

/// File offsets from `start` up to, but not including, `end`.
public record Range(int start, int end) {
  public Range {
    if (start < 0 || end < start) {
      throw new IllegalArgumentException("not a range: " + start + " to " + end);
    }
  }

  public static Range sized(int start, int size) {
    return new Range(start, start + size);
  }

  public int size() {
    return end - start;
  }

  /// As ROM maps print it: with the last byte, not the one after.
  @Override
  public String toString() {
    return Numbers.hex(start, 6) + (size() > 1 ? "-" + Numbers.hex(end - 1, 6) : "");
  }
}
