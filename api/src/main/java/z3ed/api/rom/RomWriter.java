package z3ed.api.rom;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.Bytes;
import z3ed.api.Range;

/// Where a codec stores its entries. It is also the one allocator, and hands out only space that it
/// has proved free. Each method throws [UserError] when nothing fits.
@ProviderType
public interface RomWriter {
  /// Writes bytes that the codec claims or was given. Writing any others is a bug, and is refused.
  void write(int offset, Bytes bytes);

  /// Stores the blocks that have new content, and returns the offset of every block. The codec then
  /// rewrites the pointers of those that moved.
  ///
  /// `blocks` holds one block for each pointer into the pool, changed or not, so shared bytes stay
  /// with those who still need them. The order of preference is a block's own bytes, a gap in the
  /// regions, free expanded space, repacking the regions, and growing the ROM. What is vacated is
  /// blanked.
  List<Integer> store(Pool pool, List<Pool.Block> blocks);

  /// Gives up claimed bytes, and blanks them. Read what they hold first.
  void release(Range range);

  /// Stores a table that has outgrown its place, within one bank, and returns its offset. It goes
  /// to `home`, where other editors look for it, if that is blank. Otherwise it goes to free space,
  /// and the result says that they will not find it.
  int move(String name, Bytes table, int home);

  /// Tells the user that a whole table is now at `offset`, since a patch may still read its old
  /// place.
  void announceMove(String name, int offset);

  /// Announces a layout that other editors will misread, such as `a 169th chest`. The result then
  /// says so. On a ROM that such an editor has saved, it throws [UserError] unless the user has
  /// given `--force`.
  void departFromEditors(String what);
}
