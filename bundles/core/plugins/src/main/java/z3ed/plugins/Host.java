package z3ed.plugins;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.hooks.service.FindHook;
import org.osgi.framework.wiring.FrameworkWiring;
import z3ed.api.Bytes;
import z3ed.api.UserError;
import z3ed.api.command.PluginHost;
import z3ed.plugins.PluginList.Installed;

/// This process's plugins.

public final class Host implements PluginHost {
  static final String BUILT_IN = "z3ed.";

  /// Without these, nothing could be enabled again.
  static final Set<String> ESSENTIAL = Set.of("api", "cli", "plugins");

  /// A plugin that was tried. It is running unless it has a `problem`.
  record Loaded(Installed plugin, @Nullable Bundle bundle, @Nullable String problem) {}

  /// @param failure why the list cannot be read
  private record Seen(Path dataDir, Bytes content, @Nullable String failure) {}

  private final BundleContext context;
  private final Map<String, Loaded> loaded = new LinkedHashMap<>();

  /// Bundles that would not stop. Their services are hidden instead.
  private final Set<Long> stuck = ConcurrentHashMap.newKeySet();

  private Set<String> disabledBuiltIns = Set.of();
  private volatile boolean untouched = true;
  private volatile @Nullable Seen seen;
  private volatile List<String> problems = List.of();
  private volatile Map<String, String> policiesSetAside = Map.of();

  Host(BundleContext context) {
    this.context = context;
  }

  @Override
  public boolean isCurrent(Path dataDir) {
    Seen now = look(dataDir);
    return untouched ? now.content().size() == 0 && now.failure() == null : now.equals(seen);
  }

  private static Seen look(Path dataDir) {
    try {
      return new Seen(dataDir, PluginList.content(dataDir), null);
    } catch (UserError e) {
      return new Seen(dataDir, Bytes.EMPTY, e.getMessage());
    }
  }

  @Override
  public synchronized void catchUp(Path dataDir) {
    Seen now = look(dataDir);
    if (now.equals(seen)) {
      return;
    }
    try {
      if (now.failure() != null) {
        throw new UserError(now.failure());
      }
      apply(PluginList.parse(now.content(), PluginList.fileIn(dataDir)), dataDir, false);
      noteHangs(dataDir);
    } catch (UserError e) {
      apply(PluginList.EMPTY, dataDir, false);
      problems = List.of("no plugin is running: " + e.getMessage());
      policiesSetAside =
          Map.of("the plugins' policies", "their list cannot be read; mend it, or move it away");
    }
    seen = now;
  }

  /// Every new process would otherwise wait for it again.
  private void noteHangs(Path dataDir) {
    for (Loaded hung : loaded.values()) {
      if (Guard.HUNG.equals(hung.problem()) && !hung.plugin().hung()) {
        try {
          var _ =
              PluginList.update(
                  dataDir,
                  list ->
                      list.installed().contains(hung.plugin())
                          ? list.with(hung.plugin().with(true, true))
                          : list);
        } catch (UserError _) {
          // Then they do.
        }
      }
    }
  }

  @Override
  public List<String> problems() {
    return problems;
  }

  @Override
  public Map<String, String> policiesSetAside() {
    return policiesSetAside;
  }

  /// Makes the bundles those of `list`, and leaves alone the plugins that stay.
  ///
  /// @param trial whether to make each new command too, which a start has no time for
  synchronized void apply(PluginList list, Path dataDir, boolean trial) {
    untouched = false;
    seen = null;
    boolean builtInsChange = !disabledBuiltIns.equals(list.disabledBuiltIns());
    // One that failed is tried again, as what it lacked may be there now.
    unload(
        loaded.values().stream()
            .filter(old ->
                builtInsChange || old.problem() != null || !list.installed().contains(old.plugin()))
            .toList());
    if (builtInsChange) {
      disabledBuiltIns = Set.copyOf(list.disabledBuiltIns());
      builtIns().forEach(this::switchBuiltIn);
    }
    // All are installed before any is resolved, since one may import from another.
    List<Loaded> fresh =
        list.installed().stream()
            .filter(plugin -> plugin.enabled() && !loaded.containsKey(plugin.name()))
            .map(plugin -> install(plugin, dataDir))
            .toList();
    var starter = new Starter(context, trial);
    fresh.forEach(plugin -> loaded.put(plugin.plugin().name(), start(plugin, starter, trial)));
    policiesSetAside =
        loaded.values().stream()
            .filter(plugin -> plugin.problem() != null && plugin.plugin().hasPolicy())
            .collect(
                Collectors.toMap(
                    plugin -> plugin.plugin().name(),
                    _ -> "this plugin is set aside; enable, disable or remove it"));
    problems =
        loaded.values().stream()
            .filter(plugin -> plugin.problem() != null)
            .map(plugin ->
                "the plugin '%s' is set aside: %s"
                    .formatted(plugin.plugin().name(), plugin.problem()))
            .toList();
  }

  private void switchBuiltIn(String name, Bundle bundle) {
    try {
      if (disabledBuiltIns.contains(name) && !ESSENTIAL.contains(name)) {
        bundle.stop();
      } else {
        bundle.start();
      }
    } catch (BundleException _) {
      // It could not start with the process either, which said so. `plugin list` shows its state.
    }
  }

  private Loaded install(Installed plugin, Path dataDir) {
    if (plugin.hung()) {
      return new Loaded(plugin, null, Guard.HUNG + "; `z3ed plugin enable` tries it again");
    }
    try {
      return new Loaded(
          plugin,
          context.installBundle("reference:" + PluginList.jarIn(dataDir, plugin.sha256()).toUri()),
          null);
    } catch (BundleException e) {
      return new Loaded(
          plugin,
          null,
          e.getType() == BundleException.MANIFEST_ERROR
              ? "its manifest is wrong: " + e.getMessage()
              : "its jar is damaged or gone; install it again");
    }
  }

  private Loaded start(Loaded installed, Starter starter, boolean trial) {
    Bundle bundle = installed.bundle();
    if (bundle == null) {
      return installed;
    }
    Optional<String> problem =
        stuck.contains(bundle.getBundleId())
            ? Optional.of(Guard.HUNG)
            : Requirements.unmet(bundle, context.getBundle().getVersion(), wiring(), trial)
                .or(() -> Guard.run(() -> starter.start(bundle)));
    if (problem.isPresent()) {
      remove(List.of(bundle));
      return new Loaded(installed.plugin(), null, problem.get());
    }
    return installed;
  }

  /// Takes out `plugins`, and those whose classes are tied to theirs.
  private void unload(List<Loaded> plugins) {
    if (plugins.isEmpty()) {
      return;
    }
    Collection<Bundle> tied =
        wiring()
            .getDependencyClosure(
                plugins.stream().flatMap(plugin -> Stream.ofNullable(plugin.bundle())).toList());
    List<Loaded> all =
        loaded.values().stream()
            .filter(plugin -> plugins.contains(plugin) || tied.contains(plugin.bundle()))
            .toList();
    loaded.values().removeAll(all);
    remove(all.reversed().stream().flatMap(plugin -> Stream.ofNullable(plugin.bundle())).toList());
  }

  private void remove(List<Bundle> bundles) {
    var gone = new ArrayList<Bundle>();
    for (Bundle bundle : bundles) {
      // One that is still starting cannot be stopped, and trying would only wait again.
      boolean stopped =
          bundle.getState() != Bundle.STARTING
              && !stuck.contains(bundle.getBundleId())
              && Guard.run(bundle::uninstall).isEmpty();
      if (stopped) {
        gone.add(bundle);
      } else {
        hide(bundle);
      }
    }
    if (!gone.isEmpty()) {
      // Until then, the framework keeps the classes of one that another has imported from.
      var refreshed = new CountDownLatch(1);
      wiring().refreshBundles(gone, _ -> refreshed.countDown());
      var _ = Guard.run(refreshed::await);
    }
  }

  private void hide(Bundle bundle) {
    if (stuck.isEmpty()) {
      FindHook hook =
          (_, _, _, _, references) ->
              references.removeIf(found ->
                  found.getBundle() != null && stuck.contains(found.getBundle().getBundleId()));
      context.registerService(FindHook.class, hook, null);
    }
    stuck.add(bundle.getBundleId());
  }

  private FrameworkWiring wiring() {
    return context.getBundle(Constants.SYSTEM_BUNDLE_LOCATION).adapt(FrameworkWiring.class);
  }

  /// z3ed's own bundles, by the names that users call them.
  SortedMap<String, Bundle> builtIns() {
    var builtIns = new TreeMap<String, Bundle>();
    for (Bundle bundle : context.getBundles()) {
      String name = String.valueOf(bundle.getSymbolicName());
      if (name.startsWith(BUILT_IN)) {
        builtIns.put(name.substring(BUILT_IN.length()), bundle);
      }
    }
    return builtIns;
  }

  boolean isBuiltIn(String name) {
    return builtIns().containsKey(name.toLowerCase(Locale.ROOT));
  }

  synchronized Map<String, Loaded> loaded() {
    return Map.copyOf(loaded);
  }

  List<Contribution> contributions(Bundle bundle) {
    return Contribution.of(bundle, context, false);
  }
}
