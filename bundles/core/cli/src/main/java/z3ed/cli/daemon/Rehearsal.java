package z3ed.cli.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.Words;
import z3ed.cli.CommandDispatcher;
import z3ed.cli.Surroundings;
import z3ed.cli.Terminal;

/// Runs commands that nobody asked for on a ROM of its own, so that the JVM has compiled what the
/// user's will need. The distribution supplies them: each line is a count and a command, and those
/// with the count 1 set the scene.
final class Rehearsal {
  private final CommandDispatcher dispatcher;
  private final Surroundings where;
  private final Deque<List<String>> commands = new ArrayDeque<>();
  private final Pattern proposal = Pattern.compile("proposal-\\d[-\\dT]+");
  private String lastProposal = "";

  /// With `rounds`, no command runs more often than that.
  Rehearsal(CommandDispatcher dispatcher, Path script, Path folder, int rounds) {
    this.dispatcher = dispatcher;
    where =
        new Surroundings(folder, Map.of("YAZE_APP_DATA_DIR", folder.resolve("data").toString()));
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
          String number = Integer.toString(round);
          commands.add(line.stream().skip(1).map(word -> word.replace("ROUND", number)).toList());
        }
      }
    }
  }

  /// Runs the next command, and says whether there are more. What one prints or returns does not
  /// matter: a disabled bundle's commands just fail.
  boolean step() {
    var output = new ByteArrayOutputStream();
    List<String> command =
        commands.pop().stream().map(word -> word.replace("PROPOSAL", lastProposal)).toList();
    var _ =
        dispatcher.run(
            CommandDispatcher.Mode.REHEARSAL,
            command,
            where,
            new Terminal(InputStream.nullInputStream(), output, output, () -> false));
    proposal
        .matcher(output.toString(UTF_8))
        .results()
        .findFirst()
        .ifPresent(id -> lastProposal = id.group());
    return !commands.isEmpty();
  }
}
