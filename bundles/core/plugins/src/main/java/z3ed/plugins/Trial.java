package z3ed.plugins;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import z3ed.api.Bytes;
import z3ed.api.Ranges;
import z3ed.api.RomBytes;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.command.Invocation;
import z3ed.api.rom.Game;
import z3ed.api.rom.RomCodec;

/// Tries a change of the list on this process's own framework, and stores it only if it works.
/// Other processes go by the stored list, so none of them ever sees one that does not.
final class Trial {
  private Trial() {}

  /// @param subject the plugin that must be running afterwards, if any must
  static PluginList change(
      Invocation caller, @Nullable String subject, UnaryOperator<PluginList> change) {
    Host host = caller.service(Host.class);
    Path dataDir = caller.dataDir();
    return PluginList.update(
        dataDir,
        before -> {
          PluginList after = change.apply(before);
          Map<String, Host.Loaded> was = host.loaded();
          host.apply(after, dataDir, true);
          try {
            host.loaded().forEach((name, now) -> judge(name, was.get(name), now, subject, caller));
            if (subject != null) {
              List<Contribution> added = contributions(subject, host);
              requireOwnBytes(subject, added, caller);
              if (added.stream().anyMatch(each -> each.kind().equals("policy"))) {
                return after.with(after.find(subject).orElseThrow().withPolicy());
              }
            }
          } catch (UserError e) {
            host.apply(PluginList.EMPTY, dataDir, false);
            before
                .find(requireNonNullElse(subject, ""))
                .filter(PluginList.Installed::enabled)
                .ifPresent(old -> e.hint("version %s stays installed".formatted(old.version())));
            throw e;
          }
          return after;
        });
  }

  private static void judge(
      String name,
      Host.@Nullable Loaded was,
      Host.Loaded now,
      @Nullable String subject,
      Call caller) {
    if (now.problem() == null) {
      return;
    }
    if (name.equalsIgnoreCase(subject)) {
      throw new UserError("the plugin '%s' was refused: %s".formatted(name, now.problem()));
    }
    if (was != null && was.problem() == null) {
      if (subject != null) {
        throw new UserError(
            "the plugin '%s' was refused, as '%s' would stop working: %s"
                .formatted(subject, name, now.problem()));
      }
      caller.warn("the plugin '%s' is now set aside: %s".formatted(name, now.problem()));
    }
  }

  private static List<Contribution> contributions(String subject, Host host) {
    return Optional.ofNullable(host.loaded().get(subject))
        .map(Host.Loaded::bundle)
        .map(host::contributions)
        .orElse(List.of());
  }

  /// Which bytes a codec claims depends on the ROM. This tries the current one, and a blank one for
  /// claims that are fixed. On any other, the workspace refuses the later of two codecs.
  private static void requireOwnBytes(String subject, List<Contribution> added, Invocation caller) {
    var codecs = new ArrayList<RomCodec<?>>();
    caller.services(RomCodec.class).forEach(codecs::add);
    for (RomCodec<?> own :
        codecs.stream()
            .filter(codec -> added.contains(new Contribution("codec", codec.name())))
            .toList()) {
      for (RomBytes rom : samples(caller)) {
        Ranges claimed = claims(own, rom);
        for (RomCodec<?> other : codecs) {
          Ranges shared = other.equals(own) ? Ranges.NONE : claimed.intersect(claims(other, rom));
          if (!shared.isEmpty()) {
            throw new UserError(
                "the plugin '%s' was refused: its %s claim %s, which belongs to the %s"
                    .formatted(subject, own.name(), shared.runs().getFirst(), other.name()));
          }
        }
      }
    }
  }

  private static List<RomBytes> samples(Invocation caller) {
    RomBytes blank = RomBytes.of(Bytes.EMPTY.resized(RomBytes.MIB));
    try {
      caller.service(Game.class).requireSupported(caller.romFile().bytes());
      return List.of(blank, caller.romFile().bytes());
    } catch (UserError _) {
      return List.of(blank);
    }
  }

  private static Ranges claims(RomCodec<?> codec, RomBytes rom) {
    var claims = new AtomicReference<>(Ranges.NONE);
    // One that cannot read the sample claims nothing of it.
    var _ = Guard.run(() -> claims.set(codec.open(rom).claims()));
    return requireNonNull(claims.get());
  }
}
