package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import z3ed.api.Text;

/// Replays the terminal sessions in `src/test/transcripts` through the built launcher, with the
/// daemon and without. A line that starts with `$ ` is run by bash, and the lines under it are what
/// it prints. To take the present output as right, run the tests with `-Dupdate`.
class TranscriptsIT extends Desk {
  private static final Path FOLDER = ROOT.resolve("distro/src/test/transcripts");
  private static final Pattern PROPOSAL = Pattern.compile("proposal-\\d{8}T\\d{6}-\\d+");

  private final List<String> proposals = new ArrayList<>();

  static Stream<org.junit.jupiter.params.provider.Arguments> transcripts() {
    return Stream.of(FOLDER.toFile().list())
        .sorted()
        .flatMap(name ->
            Stream.of(false, true)
                .map(daemon -> org.junit.jupiter.params.provider.Arguments.of(name, daemon)));
  }

  @ParameterizedTest
  @MethodSource("transcripts")
  void replay(String name, boolean daemon) {
    if (daemon) {
      // As for users, it warms up between the commands.
      env.remove("Z3ED_DAEMON");
    }
    env.remove("Z3ED_ROM");
    var actual = new StringBuilder();
    for (String line :
        Text.read(FOLDER.resolve(name)).lines().filter(text -> text.startsWith("$ ")).toList()) {
      Result result =
          shell(
              Pattern.compile("PROPOSAL-(\\d)")
                  .matcher(line.substring(2))
                  .replaceAll(n -> proposals.get(Integer.parseInt(n.group(1)) - 1)));
      actual
          .append(line)
          .append('\n')
          .append(steady(result.out()))
          .append(result.exit() == 0 ? "" : "[exit " + result.exit() + "]\n")
          .append('\n');
    }
    assertThat(sh("z3ed daemon status")).contains(daemon ? "is running" : "not running");
    Expected.check(FOLDER.resolve(name), actual.toString().strip() + "\n");
  }

  /// Replaces what differs from run to run. An id's length does too, so its column's width goes.
  private String steady(String output) {
    String text =
        PROPOSAL
            .matcher(output.replace(home.toString(), "~"))
            .replaceAll(id -> {
              if (!proposals.contains(id.group())) {
                proposals.add(id.group());
              }
              return "PROPOSAL-" + (proposals.indexOf(id.group()) + 1);
            });
    return text.replaceAll("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d", "YYYY-MM-DD hh:mm:ss")
        .replaceAll("(?m)^(PROPOSAL-\\d|Id(?= +Status)) +", "$1  ");
  }
}
