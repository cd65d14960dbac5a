package z3ed.editors.message;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import z3ed.api.picture.Picture;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Rom;
import z3ed.message.Font;
import z3ed.message.Message;
import z3ed.message.Script;
import z3ed.message.picture.Pages;
import z3ed.message.picture.TextBoxes;
import z3ed.message.proof.Proof;
import z3ed.message.proof.Proofreader;

/// How `typed` would look as the message `id`, and what is wrong with it.
record Review(int id, String typed, Proof proof, int pages, Picture picture) {
  private static final int MOST_PAGES = 128;

  static Review of(Rom rom, int id, String typed) {
    Proof proof = proof(rom, id, typed, false);
    List<Pages.Page> pages = Pages.of(proof.text());
    return new Review(
        id,
        typed,
        proof,
        pages.size(),
        TextBoxes.draw(pages.subList(0, Math.min(pages.size(), MOST_PAGES)), rom.get(Font.KEY), 1));
  }

  static Proof proof(Rom rom, int id, String typed, boolean wrap) {
    Script old = wrap ? Script.EMPTY : stored(rom, id).orElse(Script.EMPTY);
    return new Proofreader(rom).read(Message.key(id), List.of(typed.split("\\R", -1)), old, wrap);
  }

  static Optional<Script> stored(Rom rom, int id) {
    return id < rom.keys(Message.class).size()
        ? Optional.of(rom.get(Message.key(id)).text())
        : Optional.empty();
  }

  /// What keeps the text out of the ROM.
  static List<String> faults(Proof proof) {
    return Stream.concat(
            proof.firstSlips().stream()
                .map(slip ->
                    "line %d, column %d: %s"
                        .formatted(slip.line() + 1, slip.column(), slip.fault())),
            proof.added().stream().filter(Review::isFault).map(Finding::message))
        .toList();
  }

  List<String> warnings() {
    return Stream.concat(
            proof.added().stream().filter(finding -> !isFault(finding)), proof.kept().stream())
        .map(Finding::message)
        .toList();
  }

  private static boolean isFault(Finding finding) {
    return finding.severity() == Finding.Severity.FAULT;
  }
}
