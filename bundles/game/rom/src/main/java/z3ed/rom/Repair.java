package z3ed.rom;

import picocli.CommandLine.Command;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.command.Call;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Header;
import z3ed.api.rom.Transaction;

@Verb("rom repair")
@Command(description = "Set the header's size byte and checksum right.")
public final class Repair implements Edit {
  @Override
  public void run(Transaction tx, Call call) {
    var header = new Header(tx.bytes());
    int sizeByte = Header.sizeByteFor(header.rom().size());
    Bytes checksum = rightChecksum(header);
    if (header.sizeByte() != sizeByte) {
      tx.note(
          "size byte: %s -> %s"
              .formatted(Numbers.hex(header.sizeByte(), 2), Numbers.hex(sizeByte, 2)));
    }
    if (!header.rom().has(Header.CHECKSUM.start(), checksum)) {
      tx.note(
          "complement and checksum: %s -> %s"
              .formatted(header.rom().slice(Header.CHECKSUM), checksum));
    }
    tx.poke(Header.SIZE_BYTE.start(), Bytes.of(sizeByte));
    tx.poke(Header.CHECKSUM.start(), checksum);
  }

  /// The size byte is part of the sum, so this is with the right one in place.
  static Bytes rightChecksum(Header header) {
    int sizeByte = Header.sizeByteFor(header.rom().size());
    return header.sizeByte() == sizeByte
        ? header.rightChecksum()
        : new Header(header.rom().with(Header.SIZE_BYTE.start(), Bytes.of(sizeByte)))
            .rightChecksum();
  }
}
