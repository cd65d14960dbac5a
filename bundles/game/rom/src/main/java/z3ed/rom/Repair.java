package z3ed.rom;

import static org.osgi.service.component.annotations.ServiceScope.PROTOTYPE;

import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import z3ed.api.Bytes;
import z3ed.api.command.Call;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.Edit;
import z3ed.api.command.Verb;
import z3ed.api.rom.Header;
import z3ed.api.rom.Transaction;

@Component(service = CommandHandler.class, scope = PROTOTYPE)
@Verb("rom repair")
@Command(description = "Set the header's size byte and checksum right.")
public final class Repair implements Edit {
  @Override
  public void run(Transaction tx, Call call) {
    tx.poke(Header.SIZE_BYTE.start(), Bytes.of(Header.sizeByteFor(tx.bytes().size())));
    tx.poke(Header.CHECKSUM.start(), new Header(tx.bytes()).rightChecksum());
  }
}
