package z3ed.api;

import java.util.BitSet;

/// The parts of an image that a reader has looked at. Whatever it made of them holds for any image
/// that is the same there.
public final class Footprint {
  /// Reads are noted in pages of 64 bytes.
  private static final int PAGE_BITS = 6;

  private final RomBytes image;
  private final long[] pages;

  public Footprint(RomBytes image) {
    this.image = image;
    pages = new long[(image.size() >> PAGE_BITS) / Long.SIZE + 1];
  }

  /// The image, for one reader at a time.
  public RomBytes watched() {
    return new RomBytes(image, this);
  }

  void mark(int offset) {
    pages[(offset >> PAGE_BITS) / Long.SIZE] |= 1L << (offset >> PAGE_BITS);
  }

  void mark(int start, int end) {
    for (int page = start >> PAGE_BITS; page <= (end - 1) >> PAGE_BITS; page++) {
      pages[page / Long.SIZE] |= 1L << page;
    }
  }

  /// Whether the reader may have looked at any byte of `range`, which lies within the image.
  public boolean overlaps(Range range) {
    for (int page = range.start() >> PAGE_BITS; page <= (range.end() - 1) >> PAGE_BITS; page++) {
      if ((pages[page / Long.SIZE] & (1L << page)) != 0) {
        return true;
      }
    }
    return false;
  }

  /// If the two images are the same wherever `other` has looked, takes those places for its own.
  public boolean adopt(Footprint other) {
    if (other.image.size() != image.size()) {
      return false;
    }
    BitSet seen = BitSet.valueOf(other.pages);
    for (int start, end = 0; (start = seen.nextSetBit(end)) >= 0; ) {
      end = seen.nextClearBit(start);
      if (image.mismatch(other.image, start << PAGE_BITS, Math.min(end << PAGE_BITS, image.size()))
          >= 0) {
        return false;
      }
    }
    long[] words = seen.toLongArray();
    for (int i = 0; i < words.length; i++) {
      pages[i] |= words[i];
    }
    return true;
  }
}
