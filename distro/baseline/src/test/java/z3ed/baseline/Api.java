package z3ed.baseline;

import aQute.bnd.differ.Baseline;
import aQute.bnd.differ.DiffPluginImpl;
import aQute.bnd.header.Parameters;
import aQute.bnd.osgi.Analyzer;
import aQute.bnd.osgi.Clazz;
import aQute.bnd.osgi.Constants;
import aQute.bnd.osgi.Descriptors.TypeRef;
import aQute.bnd.osgi.Domain;
import aQute.bnd.osgi.Instruction;
import aQute.bnd.osgi.Instructions;
import aQute.bnd.osgi.Jar;
import aQute.bnd.osgi.Processor;
import aQute.bnd.service.diff.Delta;
import aQute.bnd.service.diff.Diff;
import aQute.bnd.service.diff.Tree;
import aQute.bnd.service.diff.Type;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/// What some bundles export, as bnd sees it. A release is kept in this form and not as jars, so
/// that the check needs nothing published.
///
/// @param exports the packages and their versions, as a header
record Api(String exports, Tree.Data signatures) {
  private static final ObjectMapper JSON =
      new ObjectMapper().setDefaultPropertyInclusion(JsonInclude.Include.NON_NULL);

  static Api of(List<Path> bundles) throws Exception {
    var exports = new Parameters();
    try (var all = new Jar("all");
        var analyzer = new OwnClassesOnly()) {
      for (Path file : bundles) {
        var bundle = new Jar(file.toFile());
        analyzer.addClose(bundle);
        Parameters own = Domain.domain(bundle.getManifest()).getExportPackage();
        own.values().forEach(attributes -> attributes.remove(Constants.USES_DIRECTIVE));
        exports.putAll(own);
        all.addAll(bundle, new Instruction("z3ed/*.class"));
      }
      var manifest = new Manifest();
      manifest.getMainAttributes().putValue(Constants.EXPORT_PACKAGE, exports.toString());
      all.setManifest(manifest);
      analyzer.setJar(all);
      Tree.Data tree = new DiffPluginImpl().tree(analyzer).serialize();
      tree.children =
          Arrays.stream(tree.children)
              .filter(part -> part.type == Type.API)
              .toArray(Tree.Data[]::new);
      return new Api(exports.toString(), tree);
    }
  }

  /// What a class inherits from the JDK would change with the JDK.
  private static final class OwnClassesOnly extends Analyzer {
    @Override
    public Clazz findClass(TypeRef type) throws Exception {
      return type.getFQN().startsWith("z3ed.") ? super.findClass(type) : null;
    }
  }

  static Api read(Path file) throws IOException {
    try (var in = new GZIPInputStream(Files.newInputStream(file))) {
      return JSON.readValue(in, Api.class);
    }
  }

  void write(Path file) throws IOException {
    try (var out = new GZIPOutputStream(Files.newOutputStream(file))) {
      JSON.writeValue(out, this);
    }
  }

  /// A complaint for each package whose version does not tell how it differs from `released`.
  List<String> wrongVersions(Api released) throws Exception {
    var differ = new DiffPluginImpl();
    try (var settings = new Processor()) {
      settings.setProperty(Constants.BASELINEINCLUDEZEROMAJOR, "true");
      return new Baseline(settings, differ)
              .baseline(
                  differ.deserialize(signatures),
                  new Parameters(exports),
                  differ.deserialize(released.signatures),
                  new Parameters(released.exports),
                  new Instructions())
              .stream()
              .filter(found -> found.mismatch || found.packageDiff.getDelta() == Delta.REMOVED)
              .map(Api::complaint)
              .sorted()
              .toList();
    }
  }

  private static String complaint(Baseline.Info found) {
    return found.packageDiff.getDelta() == Delta.REMOVED
        ? found.packageName + " is no longer exported"
        : changes(found.packageDiff, "")
            .collect(
                Collectors.joining(
                    "\n",
                    "%s needs @Version(\"%s\"):\n"
                        .formatted(found.packageName, found.suggestedVersion),
                    ""));
  }

  private static Stream<String> changes(Diff diff, String within) {
    String name = within + " " + diff.getName();
    return switch (diff.getDelta()) {
      case UNCHANGED, IGNORED -> Stream.empty();
      case ADDED, REMOVED -> Stream.of("  " + diff.getDelta() + name);
      default ->
          diff.getChildren().stream()
              .flatMap(part -> changes(part, diff.getType() == Type.PACKAGE ? "" : name));
    };
  }
}
