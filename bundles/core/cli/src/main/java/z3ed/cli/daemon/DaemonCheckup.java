package z3ed.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import z3ed.api.Service;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;

/// Commands run without the daemon too, so whatever ails it is only a warning.
@Service(Checkup.class)
public final class DaemonCheckup implements Checkup {
  private static final int PATIENCE_MILLIS = 5000;

  @Override
  public String subject() {
    return "Daemon";
  }

  @Override
  public int place() {
    return 50;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    if ("off".equals(caller.env().get("Z3ED_DAEMON"))) {
      return List.of(Sign.ok("turned off by $Z3ED_DAEMON"));
    }
    return List.of(
        Address.isPossible()
            ? at(Address.file())
            : Sign.ok("there is none here; each command runs on its own"));
  }

  private static Sign at(Path file) {
    Optional<Address> address = Address.read(file).filter(found -> found.process().isPresent());
    Path folder = AtomicFile.folderOf(file);
    Path log = Serve.sibling(file, "log");
    if (address.isPresent()) {
      long pid = address.get().pid();
      return answers(address.get())
          ? Sign.ok("running, as process " + pid)
          : Sign.warning(
              "process %d does not answer, so each command waits for it".formatted(pid),
              "`z3ed daemon stop`; if it stays, end that process");
    } else if (Files.exists(folder) && !(Files.isDirectory(folder) && Files.isWritable(folder))) {
      return Sign.warning("it cannot start, so commands are slow", "remove " + folder);
    } else if (Files.exists(file)) {
      return Sign.warning(
          "the last one died", "the next command starts another; if that dies too, see " + log);
    }
    return Sign.ok("not running; the next command starts it");
  }

  /// The first step of the protocol, which runs nothing.
  private static boolean answers(Address address) {
    try (var socket = new Socket()) {
      socket.connect(
          new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), address.port()),
          PATIENCE_MILLIS);
      socket.setSoTimeout(PATIENCE_MILLIS);
      socket.getOutputStream().write((address.hello() + "\0").getBytes(UTF_8));
      return Address.matches(
          new String(socket.getInputStream().readNBytes(address.proof().length()), UTF_8),
          address.proof());
    } catch (IOException _) {
      return false;
    }
  }
}
