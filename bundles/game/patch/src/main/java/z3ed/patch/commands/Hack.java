package z3ed.patch.commands;

import java.util.List;
import java.util.stream.Stream;
import z3ed.api.RomBytes;

/// A patch, applied to the ROM that it was made for. Neither image has a copier header.
///
/// @param name the patch's file
/// @param notes what was assumed on the way
record Hack(String name, RomBytes source, RomBytes target, List<String> notes) {
  /// This and `next`, which was made for its result, as one.
  Hack then(Hack next) {
    return new Hack(
        name + " with " + next.name,
        source,
        next.target,
        Stream.concat(notes.stream(), next.notes.stream()).toList());
  }
}
