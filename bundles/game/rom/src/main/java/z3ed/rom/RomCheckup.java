package z3ed.rom;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import z3ed.api.Numbers;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.UserError;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;
import z3ed.api.rom.Finding;
import z3ed.api.rom.Game;
import z3ed.api.store.AtomicFile;
import z3ed.api.workspace.CleanBase;
import z3ed.api.workspace.Workspace;

/// Whether the caller's ROM can be read and edited.
@Service(Checkup.class)
public final class RomCheckup implements Checkup {
  @Override
  public String subject() {
    return "ROM";
  }

  @Override
  public int place() {
    return 70;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    if (caller.currentRom().isEmpty()) {
      return List.of(
          Sign.warning(
              "none is named here", "add --rom FILE, or work in a project that `z3ed init` made"));
    }
    Path file = AtomicFile.resolve(caller.requireRom());
    RomBytes rom;
    try {
      rom = caller.romFile().bytes();
      caller.service(Game.class).requireSupported(rom);
    } catch (UserError e) {
      return List.of(
          Sign.fault(
              e,
              "name the US game or a hack of it; if this was one, `z3ed history list` shows what can be restored"));
    }
    var signs = new ArrayList<Sign>();
    signs.add(Sign.ok("%s, %s".formatted(file, Numbers.size(rom.size()))));
    try {
      AtomicFile.requireWritable(file);
    } catch (UserError e) {
      signs.add(new Sign(Health.WARNING, e.getMessage(), e.hints()));
    }
    Path folder = AtomicFile.folderOf(file);
    if (!Files.isWritable(folder)) {
      signs.add(
          Sign.warning(
              "its folder is read-only, so it cannot be edited",
              "make that writable, or copy the ROM elsewhere"));
    } else if (folder.toFile().getUsableSpace() < 2L * rom.size()) {
      signs.add(
          Sign.warning(
              "its disk has no room for the copy that an edit is written to", "make room there"));
    }
    if (caller.project().base().isPresent()) {
      try {
        var _ = CleanBase.require(null, "--base", caller);
      } catch (UserError e) {
        signs.add(new Sign(Health.WARNING, e.getMessage(), e.hints()));
      }
    }
    List<Finding> faults =
        caller.service(Workspace.class).validate(rom, caller).stream()
            .filter(finding -> finding.severity() == Finding.Severity.FAULT)
            .toList();
    if (!faults.isEmpty()) {
      signs.add(
          Sign.warning(
              "its data has %s, such as %s"
                  .formatted(Numbers.count(faults.size(), "fault"), faults.getFirst()),
              "`z3ed rom validate` lists them; the rest of the ROM can be edited"));
    }
    return signs;
  }
}
