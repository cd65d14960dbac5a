package z3ed.api.workspace;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.osgi.annotation.versioning.ProviderType;
import z3ed.api.RomBytes;

/// The steps that one ROM has come through, numbered from 0. It is good until the call that it was
/// taken for ends. Ask it nothing from within an edit of that ROM, whose turn it would wait for.
@ProviderType
public interface RomHistory {
  /// The description of each step, oldest first.
  List<String> steps();

  /// Starts the history, unless the ROM has one. Then it is known again after a rename.
  void start();

  /// Makes a step of any change that was made outside z3ed, if the ROM has a history.
  void catchUp();

  /// Whether a step has accepted this proposal, even one that was undone since.
  boolean hasAccepted(String proposalId);

  /// Whether it goes on from the history of `former`, as it does after a rename.
  boolean continues(Path former);

  /// A number that changes with the steps and with the content of the file. It takes no lock.
  long stamp();

  /// What other editors' saves after step `since` have changed of earlier steps that those editors
  /// may never have seen: the saves' changes, by the number of the step. Only steps whose
  /// description is `wanted` count, and none that has been reapplied.
  ///
  /// @param seen a step up to which the editors are known to have seen all
  SortedMap<Integer, List<Change>> takenBack(int seen, int since, Predicate<String> wanted);

  /// Gives `each` the ROM as each step left it, from the last one that left it as `start`, or from
  /// step `earliest` if that is later.
  void retrace(RomFile start, int earliest, Consumer<RomBytes> each);
}
