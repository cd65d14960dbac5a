package z3ed.plugins;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.net.URL;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.framework.Bundle;
import org.osgi.framework.Version;
import org.osgi.framework.wiring.BundleCapability;
import org.osgi.framework.wiring.BundleRequirement;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import z3ed.api.Bytes;
import z3ed.api.UserError;

/// Says, before any of a plugin's code runs, what it needs that is not here.
final class Requirements {
  /// In a plain jar's manifest: the oldest z3ed that it works with.
  static final String REQUIRES = "Requires-Z3ed";

  private static final Pattern LOWEST = Pattern.compile("version>?=([\\w.-]+)\\)(?!\\)\\))?");
  private static final Pattern BELOW =
      Pattern.compile("\\(!\\((?:bundle-)?version>=([\\w.-]+)\\)\\)");

  private Requirements() {}

  /// @param thorough whether to look through a plain jar's classes too, as it declares nothing
  static Optional<String> unmet(
      Bundle bundle, Version ours, FrameworkWiring wiring, boolean thorough) {
    String wanted = requireNonNullElse(bundle.getHeaders().get(REQUIRES), "0").strip();
    if (!wanted.matches("\\d{1,9}(\\.\\d{1,9}){0,2}")
        || Version.parseVersion(wanted).compareTo(ours) > 0) {
      return Optional.of("it needs z3ed %s, and this is %s".formatted(wanted, ours));
    }
    if (!wiring.resolveBundles(List.of(bundle))) {
      return Optional.of(
          bundle.adapt(BundleRevision.class).getDeclaredRequirements(null).stream()
              .filter(need ->
                  !Set.of("optional", "dynamic")
                      .contains(need.getDirectives().getOrDefault("resolution", "")))
              .filter(need ->
                  need.getDirectives().getOrDefault("effective", "resolve").equals("resolve"))
              .filter(need -> wiring.findProviders(need).isEmpty())
              .map(need -> missing(need, wiring))
              .findFirst()
              .orElse(
                  "what it imports cannot all be had together, or comes from a plugin that is set aside"));
    }
    return thorough ? Guard.run(() -> requireClasses(bundle, ours)) : Optional.empty();
  }

  private static String missing(BundleRequirement need, FrameworkWiring wiring) {
    String filter = need.getDirectives().getOrDefault("filter", "");
    Matcher named =
        Pattern.compile(Pattern.quote(need.getNamespace()) + "=([^)]+)").matcher(filter);
    if (!named.find()) {
      return "it needs %s %s, which nothing supplies".formatted(need.getNamespace(), filter);
    }
    String name = named.group(1);
    Matcher lowest = LOWEST.matcher(BELOW.matcher(filter).replaceAll(""));
    Matcher below = BELOW.matcher(filter);
    String versions =
        (lowest.find() ? " " + lowest.group(1) : "")
            + (below.find() ? " (below " + below.group(1) + ")" : "");
    List<String> present =
        Stream.of(wiring.getBundle().getBundleContext().getBundles())
            .flatMap(bundle ->
                bundle
                    .adapt(BundleRevision.class)
                    .getDeclaredCapabilities(need.getNamespace())
                    .stream())
            .filter(has -> name.equals(has.getAttributes().get(need.getNamespace())))
            .map(Requirements::version)
            .distinct()
            .toList();
    return "it needs %s%s, and %s"
        .formatted(
            name,
            versions,
            present.isEmpty()
                ? "nothing here supplies that"
                : "the version here is " + String.join(" or ", present));
  }

  private static String version(BundleCapability capability) {
    Object version =
        capability
            .getAttributes()
            .getOrDefault("version", capability.getAttributes().get("bundle-version"));
    return String.valueOf(version instanceof List<?> all ? all.getLast() : version);
  }

  /// Loading a class does not run it. Only the packages of the services are looked through, because
  /// the libraries that a jar carries name many classes that they never need.
  private static void requireClasses(Bundle bundle, Version ours) throws IOException {
    Set<String> folders =
        PlainServices.declared(bundle).stream()
            .map(service ->
                service
                    .className()
                    .substring(0, service.className().lastIndexOf('.') + 1)
                    .replace('.', '/'))
            .collect(Collectors.toSet());
    for (String folder : folders) {
      for (URL file :
          Collections.list(
              requireNonNullElse(
                  bundle.findEntries("/" + folder, "*.class", false),
                  Collections.<URL>emptyEnumeration()))) {
        try (InputStream in = file.openStream()) {
          Bytes bytes = Bytes.copyOf(in.readAllBytes());
          int java = ((bytes.u8(6) << 8) | bytes.u8(7)) - 44;
          if (java > Runtime.version().feature()) {
            throw new UserError(
                "it needs Java %d, and this is Java %d"
                    .formatted(java, Runtime.version().feature()));
          }
          requireClasses(bundle, ours, ClassFile.of().parse(bytes.toArray()));
        }
      }
    }
  }

  private static void requireClasses(Bundle bundle, Version ours, ClassModel user) {
    for (PoolEntry entry : user.constantPool()) {
      if (entry instanceof ClassEntry used && !used.asSymbol().isArray()) {
        String name = used.asInternalName().replace('/', '.');
        try {
          bundle.loadClass(name);
        } catch (ClassNotFoundException e) {
          throw new UserError(
              UserError.Kind.FAILED,
              "it needs the class %s, which neither it nor z3ed %s offers".formatted(name, ours),
              e);
        }
      }
    }
  }
}
