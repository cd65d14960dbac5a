package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.api.ai.AIService;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;

class MemoryIT extends Desk {
  private static final String EXPORT =
      """
      {"preferences": {"default_palette": "2"},
       "patterns": [{"type": "shops", "rom_hash": "", "data": "{}", "confidence": 0.5, "learned_at": 1, "access_count": 1}],
       "projects": [{"name": "myrom", "rom_hash": "", "context": "Hard mode", "last_accessed": 2, "colour": "red"}],
       "memories": [{"id": "7_0", "topic": "Room 5", "summary": "Moved the chest", "key_facts": ["f"], "created_at": 3, "access_count": 1}]}
      """;

  private Path store(String name) {
    return data.resolve("agent/" + name + ".json");
  }

  @Test
  void yazesExportGoesInOnceAndComesOutAsItWas() {
    write("in.json", EXPORT);
    assertThat(ok("agent learn --import in.json").out())
        .contains("1 preference, 1 pattern, 1 project and 1 memory");
    assertThat(ok("agent learn --import in.json").out())
        .contains("0 preferences, 0 patterns, 0 projects and 0 memories");
    assertThat(ok("agent learn --search-memories 'room 5'").out()).contains("Moved the chest");
    String copy = ok("agent learn --clear").out().replaceFirst(".*--import ", "");
    assertThat(json("agent learn --stats").at("/counts/memories").asInt(-1)).isZero();
    ok("agent learn --import " + copy);
    ok("agent learn --export out.json");
    assertThat(Json.read(folder.resolve("out.json"))).isEqualTo(Json.parse(EXPORT, ""));
    ok("agent learn --project myrom --context Easy");
    ok("agent learn --import in.json");
    assertThat(Text.read(store("projects"))).contains("Easy", "colour");

    write("bad.json", "{\"preferences\": {\"a\": \"b\"}, \"memories\": [{\"topic\": 5}]}");
    fails("agent learn --import bad.json", 1, "\"topic\" of item 1 should be a string");
    fails("agent learn --get-preference a", 1, "no preference 'a'");
    fails("agent learn --stats --clear", 2, "one thing at a time");
  }

  @Test
  void todosKeepYazesKeysAndOthersAndWritersTakeTurns() {
    AtomicFile.create(
        store("todos"),
        Bytes.utf8("[{\"id\": \"todo_4\", \"description\": \"Draw\", \"colour\": 1}]"));
    ok("agent todo create Test --priority=9 --category=qa --depends-on 4");
    assertThat(json("agent todo plan").findValuesAsText("id")).containsExactly("todo_4", "todo_5");
    fails("agent todo update 4 --depends-on todo_5", 1, "todo_4 needs todo_5 needs todo_4");
    assertThat(Json.tree(Text.read(store("todos")), "").get(0).fieldNames())
        .toIterable()
        .containsExactlyInAnyOrder(
            "id",
            "description",
            "status",
            "category",
            "priority",
            "dependencies",
            "tools_needed",
            "created_at",
            "updated_at",
            "notes",
            "colour");
    ok("agent todo update todo_4 --status=completed");
    ok("agent todo clear-completed");
    fails("agent todo lst", 2, "needs one of its actions: clear-completed, create");
    assertThat(json("agent todo next").at("/next/id").asText()).isEqualTo("todo_5");
    IntStream.range(0, 12).parallel().forEach(i -> ok("agent todo create " + i));
    assertThat(json("agent todo list").findValuesAsText("id")).hasSize(13).doesNotHaveDuplicates();

    AtomicFile.write(store("todos"), Bytes.utf8("[{"));
    fails("agent todo create More", 1, "todos.json line 1 is not valid JSON");
    assertThat(Text.read(store("todos"))).isEqualTo("[{");
  }

  /// Its model adds a to-do, reads a tile, and then answers with what it was told.
  private void installParrot() {
    var jar =
        new Jar("parrot", "1")
            .service(
                AIService.class,
                "Parrot",
                """
                public class Parrot implements AIService {
                  public String name() { return "parrot"; }
                  public Reply reply(Conversation talk, Call call) {
                    return talk.messages().size() > 1
                        ? new Message.Assistant("ORDER<" + ((Message.User) talk.messages().getFirst()).context() + ">", List.of(), null, "p", Tokens.NONE)
                        : new Message.Assistant("", List.of(
                            new ToolCall("1", "todo", "{\\"action\\": \\"add\\", \\"description\\": \\"ORDER\\"}"),
                            new ToolCall("2", "overworld_get_tile", "{\\"map\\": 3, \\"x\\": 1, \\"y\\": 2}")), null, "p", Tokens.NONE);
                  }
                }
                """);
    ok("plugin install " + jar.writeTo(folder.resolve("parrot.jar")));
    env.put("YAZE_AI_PROVIDER", "parrot");
  }

  private String told(String arguments) {
    String said = json("agent run " + arguments).at("/said/0").asText();
    return said.substring("ORDER<".length(), said.length() - 1);
  }

  @Test
  void theAgentIsToldWhatFitsAndRemembersWhatItDid() {
    installParrot();
    write("other.sfc", bytes());
    ok("agent learn --preference 'trees=pine only'");
    ok("agent learn --project mine --context 'A winter hack'");
    ok("agent learn --pattern shops --data 'All in caves'");
    ok("agent learn --memory Bosses --summary 'Moldorm stays'");
    ok("agent todo create 'Freeze the lake'");
    ok(setTile(0, 1, 1, 5));
    assertThat(told("'Look at the graveyard'"))
        .contains("trees = pine only", "A winter hack", "shops: All in caves", "Freeze the lake")
        .doesNotContain("Moldorm");
    assertThat(told("'Is Moldorm in the graveyard?'"))
        .contains(
            "Moldorm stays",
            "Look at the graveyard",
            "overworld get-tile --map 3 --x 1 --y 2",
            "todo_2: (added by a model)")
        .doesNotContain("ORDER");
    assertThat(told("'Is Moldorm in the graveyard?' --rom other.sfc"))
        .contains("pine only")
        .doesNotContain("winter", "caves", "Moldorm");
    ok("config set memory.conversations off");
    told("Again");
    assertThat(json("agent learn").at("/counts/memories").asInt()).isEqualTo(4);

    ok("config unset memory.conversations");
    IntStream.range(0, 12)
        .forEach(i -> ok("agent learn --preference %d=%s".formatted(i, "long".repeat(99))));
    assertThat(told("'Trees in the graveyard'"))
        .hasSizeBetween(1_200, 1_500)
        .contains("pine only", "winter", "Look at the graveyard");
    AtomicFile.write(store("memories"), Bytes.utf8("{oops"));
    Result result = ok("agent run Graveyard");
    assertThat(result.err()).contains("goes on without", "was not remembered", "preferences fit");
    assertThat(result.out()).contains("winter");
    assertThat(Text.read(store("memories"))).isEqualTo("{oops");
  }
}
