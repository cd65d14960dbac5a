package z3ed.framework;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Dictionary;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.ServiceRegistration;
import org.osgi.test.common.annotation.InjectBundleContext;
import org.osgi.test.common.annotation.InjectService;
import org.osgi.test.junit5.context.BundleContextExtension;
import org.osgi.test.junit5.service.ServiceExtension;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Bytes;
import z3ed.api.Range;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.Words;
import z3ed.api.ai.AIService;
import z3ed.api.ai.Conversation;
import z3ed.api.ai.Message;
import z3ed.api.ai.Reply;
import z3ed.api.ai.Tokens;
import z3ed.api.ai.ToolCall;
import z3ed.api.command.Call;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.Dispatcher;
import z3ed.api.command.Query;
import z3ed.api.rom.Decoded;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.rom.RomCodec;
import z3ed.api.rom.RomWriter;
import z3ed.api.workspace.PolicyEvaluator;

/// Services that a test registers are withdrawn when it ends.
@ExtendWith({BundleContextExtension.class, ServiceExtension.class})
public class HotSwapTest {
  private static final String RED = "palette set-color --group armors --id 0 --index 0 --color red";

  @InjectBundleContext BundleContext context;
  @InjectService Dispatcher dispatcher;
  @TempDir Path folder;

  private record Result(int exit, String text) {}

  private Result run(String line) {
    var out = new ByteArrayOutputStream();
    var env = Map.of("YAZE_APP_DATA_DIR", folder.resolve("data").toString());
    int exit =
        dispatcher.main(Words.split(line), folder, env, InputStream.nullInputStream(), out, out);
    return new Result(exit, out.toString(UTF_8));
  }

  private String ok(String line) {
    Result result = run(line);
    assertThat(result.exit()).as(result.text()).isZero();
    return result.text();
  }

  private void fails(String line, int exit, String message) {
    Result result = run(line);
    assertThat(result.text()).contains(message);
    assertThat(result.exit()).isEqualTo(exit);
  }

  private static Dictionary<String, String> verb(String verb) {
    return FrameworkUtil.asDictionary(Map.of("verb", verb));
  }

  private void without(String bundleName, Runnable test) throws BundleException {
    Bundle bundle =
        Stream.of(context.getBundles())
            .filter(b -> bundleName.equals(b.getSymbolicName()))
            .findFirst()
            .orElseThrow();
    bundle.stop();
    try {
      test.run();
    } finally {
      bundle.start();
    }
  }

  @BeforeEach
  void makeAProject() {
    ok("demo .");
  }

  @Command(description = "Greet someone.")
  public static final class Hello implements Query<Hello.Greeting> {
    @Option(names = "--times", description = "How often.")
    int times;

    public record Greeting(int timesSaid) {}

    @Override
    public Greeting run(Rom rom, Call call) {
      return new Greeting(times);
    }
  }

  @Test
  void aCommandIsEverywhereWhileItsServiceIs() {
    ServiceRegistration<?> hello =
        context.registerService(CommandHandler.class, new Hello(), verb("example hello"));
    assertThat(ok("example hello --times 0x10 --format json")).contains("\"times_said\": 16");
    assertThat(ok("help example")).contains("Greet someone.");
    assertThat(ok("agent describe --resource example")).contains("--times", "times_said");
    assertThat(ok("agent run 'example hello --times 2'")).contains("2");

    hello.unregister();
    fails("example hello", 2, "there is no command");
    assertThat(ok("--help")).doesNotContain("example");
  }

  public record Score(int points) {}

  /// One byte that no other codec claims.
  private static final class ScoreCodec implements RomCodec<Score> {
    @Override
    public String name() {
      return "scores";
    }

    @Override
    public Class<Score> type() {
      return Score.class;
    }

    @Override
    public Decoded<Score> open(RomBytes rom) {
      return new Decoded<>() {
        @Override
        public List<Key<Score>> keys() {
          return List.of(new Key<>("score", Score.class));
        }

        @Override
        public Score read(Key<Score> key) {
          return new Score(rom.u8(0x100));
        }

        @Override
        public Ranges claims() {
          return Ranges.of(Range.sized(0x100, 1));
        }

        @Override
        public void write(SortedMap<Key<Score>, Score> changed, RomWriter out) {
          out.write(0x100, Bytes.of(changed.firstEntry().getValue().points()));
        }
      };
    }
  }

  @Test
  void aCodecGivesMeaningToStoredProposalsAndMergesThem() {
    String id =
        ok("rom write --offset 0x100 --bytes 07 --sandbox")
            .replaceAll("(?s).*(proposal-\\d\\S+)\\s*", "$1");
    assertThat(ok("agent diff")).contains("raw bytes 0x000100: 00 -> 07");

    ServiceRegistration<?> codec =
        context.registerService(RomCodec.class.getName(), new ScoreCodec(), null);
    assertThat(ok("agent diff")).contains("score, points: 0 -> 7").doesNotContain("raw bytes");
    ok(RED);
    assertThat(ok("agent accept " + id)).contains("score, points: 0 -> 7");

    codec.unregister();
    assertThat(ok("rom diff")).contains("raw bytes 0x000100: 00 -> 07", "palette armors 0");
  }

  @Test
  void aProviderIsChosenByNameAndCannotLeaveItsSandbox() {
    var commands =
        new ArrayDeque<>(
            List.of(
                "rom read --offset 0x7FD5 --length 1",
                RED,
                "palette export armors 0 ../../out.pal"));
    var heard = new ArrayList<String>();
    AIService scripted =
        new AIService() {
          @Override
          public String name() {
            return "scripted";
          }

          @Override
          public Reply reply(Conversation conversation, Call call) {
            if (conversation.messages().getLast() instanceof Message.Results results) {
              heard.add(results.results().getFirst().text());
            }
            List<ToolCall> calls =
                Stream.ofNullable(commands.poll())
                    .map(line ->
                        new ToolCall("", "run_command", "{\"command\": \"%s\"}".formatted(line)))
                    .toList();
            return new Message.Assistant("", calls, null, "script", Tokens.NONE);
          }
        };
    ServiceRegistration<?> provider = context.registerService(AIService.class, scripted, null);
    assertThat(ok("--ai_provider=scripted agent run anything"))
        .contains("Proposed", "files/out.pal");
    assertThat(heard).hasSize(3).startsWith("0x007FD5  20").endsWith("Wrote out.pal.");
    assertThat(ok("rom diff")).contains("identical");

    commands.add("history undo");
    assertThat(ok("agent run anything --ai-provider scripted"))
        .contains("only a person can run it", "no proposal");
    provider.unregister();
    fails(
        "agent run anything --ai-provider scripted",
        1,
        "no plugin supplies the provider 'scripted'");
  }

  @Test
  void aPolicyStopsEveryWriteButUndoWhileItIsThere() {
    String saved = ok(RED.replace("index 0", "index 1"));
    String revert = "history revert " + saved.replaceAll("(?s).*step (\\d+).*", "$1");
    PolicyEvaluator noPalettes =
        (candidate, _) ->
            candidate.changes().stream()
                .filter(change -> change.entry().startsWith("palette/"))
                .map(change ->
                    new PolicyEvaluator.Objection(
                        "no-palettes", change.entry(), PolicyEvaluator.Severity.CRITICAL))
                .toList();
    ServiceRegistration<?> policy =
        context.registerService(PolicyEvaluator.class, noPalettes, null);
    for (String line : List.of(RED, RED + " --dry-run", RED + " --output copy.sfc", revert)) {
      fails(line, 4, "policy 'no-palettes': palette/armors/0x00");
    }
    assertThat(ok("rom diff")).contains("1 change");
    ok("history undo");
    ok("sprite set --sprite 0 --health 99");
    policy.unregister();
    ok(RED);
  }

  @Test
  void stoppingABundleRemovesItsFeatureAndNothingElse() throws BundleException {
    ok("sprite set --sprite 0 --health 99");
    without(
        "z3ed.sprite",
        () -> {
          fails("sprite list", 2, "there is no command");
          fails("agent plan 'Make soldiers red'", 1, "does not understand");
          assertThat(ok("rom diff")).contains("raw bytes 0x06B173");
          ok("agent plan 'Place tree at 10,10'");
        });
    assertThat(ok("rom diff")).contains("health: 2 -> 99");
    ok("agent plan 'Make soldiers red'");
  }

  @Test
  void whatNeedsAStoppedBundleNamesIt() throws BundleException {
    without("z3ed.proposals", () -> fails(RED + " --sandbox", 1, "the plugin 'proposals'"));
    without("z3ed.workspace", () -> fails(RED, 1, "the plugin 'workspace'"));
    without("z3ed.rom", () -> fails(RED, 1, "the plugin 'rom'"));
    without(
        "z3ed.labels",
        () ->
            assertThat(ok("overworld get-tile --map 0 --x 10 --y 10"))
                .isEqualTo("map 0x00 at (10, 10): 0x034\n"));
    ok(RED + " --sandbox");
  }
}
