package z3ed.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.session.api.Ledger;

/// yaze's `<CODE>.session`, which lists who is in a session. It is made from the ledger, and
/// nothing is learnt from it.
record Roster(Path shared, String code) {
  Path file() {
    return shared.resolve(code + ".session");
  }

  void update(Ledger ledger) {
    var text =
        new StringBuilder(
            "name:%s\ncode:%s\nhost:%s\n"
                .formatted(Text.oneLine(ledger.charter().name()), code, ledger.host()));
    ledger.members().stream()
        .filter(name -> !name.equals(ledger.host()))
        .forEach(name -> text.append("participant:").append(name).append('\n'));
    Bytes content = Bytes.utf8(text.toString());
    try {
      if (ledger.members().isEmpty()) {
        Files.deleteIfExists(file());
      } else if (!Files.isRegularFile(file(), LinkOption.NOFOLLOW_LINKS)
          || !content.isContentOf(file())) {
        Disk.write(file(), content);
      }
    } catch (IOException | UserError _) {
      // The event is safe, and the next one tries again.
    }
  }
}
