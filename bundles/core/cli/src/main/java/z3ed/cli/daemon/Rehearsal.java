package z3ed.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import z3ed.api.Bytes;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.cli.CommandDispatcher;

/// Runs commands that nobody asked for on a ROM of its own, so that the JVM has compiled what the
/// user's will need, from the socket on. The distribution supplies them: each line is a count and a
/// command, and those with the count 1 set the scene.
final class Rehearsal implements AutoCloseable {
  private static final Pattern PROPOSAL = Pattern.compile("proposal-\\d[-\\dT]+");

  private final Server server;
  private final Path folder;
  private final Deque<List<String>> commands = new ArrayDeque<>();
  private String lastProposal = "";

  /// With `rounds`, no command runs more often than that.
  Rehearsal(CommandDispatcher dispatcher, Path script, Path folder, int rounds) throws IOException {
    this.folder = folder;
    List<List<String>> lines =
        Text.read(script)
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(Words::split)
            .toList();
    int most = lines.stream().mapToInt(line -> Numbers.parse(line.getFirst())).max().orElse(0);
    for (int round = 0; round < Math.min(most, rounds); round++) {
      for (List<String> line : lines) {
        // Spread evenly, so that a rehearsal cut short has still touched everything.
        int count = Numbers.parse(line.getFirst());
        if (round * count % most < count) {
          int time = round * count / most;
          commands.add(
              line.stream()
                  .skip(1)
                  .map(word ->
                      word.replace("NUMBER", "" + time % 200).replace("COPY", "" + time % 5))
                  .toList());
        }
      }
    }
    server = new Server(dispatcher, CommandDispatcher.Mode.REHEARSAL, " ", folder);
  }

  /// Runs the next command as a launcher would, and says whether there are more. What one prints or
  /// returns does not matter: a disabled bundle's commands just fail.
  boolean step() throws IOException {
    if (commands.isEmpty()) {
      return false;
    }
    List<String> words = commands.pop();
    Address address = server.address();
    var request =
        new ArrayList<>(
            List.of(address.hello(), address.key(), "", folder.toString(), "" + words.size()));
    words.forEach(word -> request.add(word.replace("PROPOSAL", lastProposal)));
    request.addAll(List.of("1", "YAZE_APP_DATA_DIR=" + folder.resolve("data"), ""));
    try (var wire = new Wire(new Socket(Server.LOOPBACK, address.port()))) {
      wire.send(String.join("\0", request), Bytes.utf8("\n"));
      wire.skipNBytes(address.proof().length());
      for (String frame = wire.field(); frame.matches("[tf].*"); frame = wire.field()) {
        if (frame.startsWith("t")) {
          String text = new String(wire.readNBytes(Integer.parseInt(frame.substring(2))), UTF_8);
          PROPOSAL.matcher(text).results().findFirst().ifPresent(id -> lastProposal = id.group());
        }
      }
    }
    if (commands.isEmpty()) {
      // The daemon lives on, and should not keep a second port.
      close();
    }
    return !commands.isEmpty();
  }

  @Override
  public void close() throws IOException {
    server.close();
  }
}
