package example;

import z3ed.api.ai.Conversation;
import z3ed.api.ai.Reply;
import z3ed.api.ai.AIService;
import z3ed.api.command.Call;
import z3ed.api.workspace.Change;
import z3ed.testkit.CodecLaws;
import picocli.CommandLine.Command;
import z3ed.api.command.Edit;
import z3ed.api.rom.Key;
import java.util.List;
import z3ed.sprite.SpriteStats;
import org.junit.jupiter.api.Test;
import z3ed.testkit.TestRom;
import z3ed.api.rom.Transaction;
import z3ed.api.UserError;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import static org.junit.jupiter.api.Assertions.assertTrue;

class ExampleTest {
  private static final Key<SpriteStats> OCTOROK = SpriteStats.key(0x08);

  private final TestRom rom = new TestRom();

  

  @Command
  private record SetHealth(int health) implements Edit {
    @Override
    public void run(Transaction tx, Call call) {
      tx.put(OCTOROK, new SpriteStats(health, 0, 0, 0, 0));
    }
  }

  @Test
  void helloGreetsByName() {
    assertTrue(rom.query(new Hello(), "--name Zelda").greeting().contains("Zelda"));
  }

  @Test
  void toughenDoublesHealthAndChangesNothingElse() {
    rom.edit(new SetHealth(6), "");
    assertEquals(1, rom.edit(new Toughen(), "--sprite octorok").size());
    assertEquals(12, rom.get(OCTOROK).health());
  }

  @Test
  void theCodecObeysTheLaws() {
    CodecLaws.check(new PrizeCodec(), rom.bytes(), (prize, random) -> new Prize(random.nextInt(16), prize.flags()));
  }

  @Test
  void aPrizeIsChangedByMeaning() {
    int pack = 15 - rom.get(Prize.key(0x08)).pack();
    List<Change> changes = rom.edit(new SetPrize(), "--sprite 0x08 --pack " + pack);
    assertEquals(List.of("example/prize/0x08"), changes.stream().map(Change::entry).toList());
  }

  @Test
  void theProviderPlansOurCommand() {
    var plan = (Reply.Plan) new ToughProvider().reply(new Conversation("Toughen the octorok"), rom);
assertEquals(List.of(List.of("example", "toughen", "--sprite", "octorok")), plan.commands());
}

@Test
  void thePolicyBlocksZeroHealth() {
    UserError refusal = assertThrows(UserError.class, () -> rom.edit(new SetHealth(0), ""));
    assertEquals(UserError.Kind.POLICY, refusal.kind());
  }
}
