package z3ed.e2e.fuzz;

import static java.util.stream.Collectors.joining;
import static z3ed.e2e.fuzz.Target.require;
import static z3ed.e2e.fuzz.Target.surely;

import java.util.ArrayList;
import java.util.List;
import z3ed.api.Bytes;
import z3ed.api.Text;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Ruler;
import z3ed.message.Script;
import z3ed.message.Typesetter;
import z3ed.message.commands.Export;
import z3ed.message.commands.Import;
import z3ed.testkit.TestRom;

/// Message text. An input is a byte, and then typed lines, a file of messages, or yaze's bundle.
final class Messages implements Target {
  private static final List<String> FORMS = List.of("lines", "messages.txt", "messages.json");

  private final TestRom rom = new TestRom();
  private final Ruler ruler = rom.get(Font.KEY).ruler();

  @Override
  public List<Bytes> seeds() {
    var seeds = new ArrayList<Bytes>();
    for (int id = 0; id < 40; id += 8) {
      seeds.add(Bytes.of(0).concat(Bytes.utf8(rom.get(Message.key(id)).text().toString())));
    }
    seeds.add(Bytes.of(0).concat(Bytes.utf8("[W:02][S:03]Well-met, [L]... [N:01]\n\n[C:01]Go[K]")));
    for (int form = 1; form < FORMS.size(); form++) {
      seeds.add(Bytes.of(form).concat(export(FORMS.get(form), "--id 1,2")));
    }
    return seeds;
  }

  @Override
  public void check(Bytes input) {
    String form = Target.choice(input, FORMS);
    if (form.equals("lines")) {
      checkLines(Text.decode(Target.rest(input), form).lines().map(Script::parse).toList());
    } else {
      checkFile(form, Target.rest(input));
    }
  }

  private void checkLines(List<Script> lines) {
    Script joined = surely(() -> Typesetter.join(lines));
    Script wrapped = surely(() -> Typesetter.wrap(lines, ruler));
    for (Script text : List.of(joined, wrapped)) {
      require(surely(() -> Script.parse(text.toString())).equals(text), "text reads back");
      require(Typesetter.join(Typesetter.split(text)).equals(text), "lines join as they were");
    }
    require(
        joined.words().replace(" ", "").equals(wrapped.words().replace(" ", "")),
        "wrapping keeps every letter");
  }

  /// What is imported goes out and comes in again as the same.
  private void checkFile(String name, Bytes content) {
    var edited = new TestRom();
    edited.files.put(name, content);
    String ids =
        edited.edit(new Import(), "--from " + name).stream()
            .map(change -> change.entry().substring("message/".length()))
            .collect(joining(","));
    if (!ids.isEmpty()) {
      var _ = surely(() -> edited.query(new Export(), "--to %s --id %s".formatted(name, ids)));
      require(
          surely(() -> edited.edit(new Import(), "--from " + name)).isEmpty(),
          "importing an export changes nothing");
    }
  }

  private Bytes export(String name, String options) {
    var _ = rom.query(new Export(), "--to " + name + " " + options);
    return rom.files.get(name);
  }
}
