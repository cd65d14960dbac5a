package z3ed.workspace.space;

import z3ed.api.Numbers;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;

/// What the user and their project allow the allocator.
///
/// @param force whether to use a layout that the editor which saved this ROM would misread, and to
///   write data that does not seem to be where its pointers lead
/// @param fenced bytes that the hack's own assembly owns
public record SpaceRules(boolean mayExpand, boolean force, Ranges fenced) {
  public static void checkGrowth(boolean mayExpand, RomBytes before, RomBytes after) {
    if (!mayExpand && after.size() > before.size()) {
      throw new UserError(
          "the ROM would grow to %s, which --no-expand forbids"
              .formatted(Numbers.size(after.size())));
    }
  }
}
