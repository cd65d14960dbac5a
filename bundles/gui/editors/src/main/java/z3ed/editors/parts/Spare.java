package z3ed.editors.parts;

import z3ed.api.rom.RomCodec;
import z3ed.api.rom.Usage;
import z3ed.workbench.api.Job;

/// The room that is left for one kind of entry.
public final class Spare {
  private Spare() {}

  /// The sum of its rows of `rom space`, which would decode all other kinds too.
  public static int bytes(Job job, Class<? extends Record> type) {
    int free = 0;
    for (RomCodec<?> codec : job.caller().services(RomCodec.class)) {
      if (codec.type() == type) {
        free += codec.open(job.rom().bytes()).usage().stream().mapToInt(Usage::free).sum();
      }
    }
    return free;
  }
}
