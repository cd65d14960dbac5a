package z3ed.cli;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import z3ed.api.RomBytes;
import z3ed.api.command.Call;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.api.workspace.Workspace;

/// A ROM that is not read until a query uses it.
final class LazyRom implements Rom {
  private final Call call;
  private final Supplier<RomBytes> source;
  private @Nullable Rom opened;

  LazyRom(Call call, Supplier<RomBytes> source) {
    this.call = call;
    this.source = source;
  }

  private Rom opened() {
    if (opened == null) {
      opened = call.service(Workspace.class).open(source.get(), call);
    }
    return opened;
  }

  @Override
  public <V extends Record> V get(Key<V> key) {
    return opened().get(key);
  }

  @Override
  public <V extends Record> List<Key<V>> keys(Class<V> type) {
    return opened().keys(type);
  }

  @Override
  public RomBytes bytes() {
    return opened().bytes();
  }
}
