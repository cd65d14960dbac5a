package z3ed.rom.play;

import java.util.List;
import z3ed.api.Service;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;
import z3ed.api.command.Setting;

/// Tells `z3ed config` and `z3ed doctor` of the emulator.
@Service({Setting.Source.class, Checkup.class})
public final class EmulatorSettings implements Setting.Source, Checkup {
  @Override
  public List<Setting> settings() {
    return List.of(Emulator.PROGRAM, Emulator.ARGUMENTS);
  }

  @Override
  public String subject() {
    return "Emulator";
  }

  @Override
  public int place() {
    return 90;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    return List.of(
        Sign.ok(
            caller.setting(Emulator.PROGRAM).isEmpty()
                ? "none is set; for `z3ed play`: " + Emulator.ADVICE
                : Emulator.of(caller).program().toString()));
  }
}
