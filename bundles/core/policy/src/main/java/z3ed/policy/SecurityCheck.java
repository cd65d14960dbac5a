package z3ed.policy;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.command.Call;
import z3ed.api.rom.Header;
import z3ed.api.store.Json;
import z3ed.api.workspace.PolicyEvaluator.Candidate;
import z3ed.api.workspace.Rule;
import z3ed.api.workspace.YamlValue;

/// `security_check`.
final class SecurityCheck {
  private static final int MOST_NAMED = 5;

  private SecurityCheck() {}

  static Rule read(YamlValue settings, Project project) {
    if (settings.get("check").oneOf("checksum_valid", "no_known_cves").equals("checksum_valid")) {
      return (write, _) ->
          new Header(write.after()).checksumOk()
              ? List.of()
              : List.of("the resulting ROM's checksum is wrong");
    }
    return new NoKnownCves(project, settings.at("report").map(YamlValue::text).orElse(null));
  }

  /// Reads what `osv-scanner --format json` wrote. It never runs the scanner.
  private record NoKnownCves(Project project, @Nullable String report) implements Rule {
    @Override
    public List<String> objections(Candidate write, Call call) {
      return remarks(call);
    }

    @Override
    public List<String> remarks(Call call) {
      var found = new LinkedHashSet<String>();
      for (JsonNode source : list(read(), "results")) {
        for (JsonNode dependency : list(source, "packages")) {
          JsonNode name = dependency.path("package");
          if (!name.isObject()) {
            throw foreign("an item of \"packages\" has no \"package\"");
          }
          for (String id : vulnerabilities(dependency)) {
            found.add(
                "%s in %s %s"
                    .formatted(id, name.path("name").asText(), name.path("version").asText()));
          }
        }
      }
      return found.isEmpty()
          ? List.of()
          : List.of(
              "%s lists %s%s"
                  .formatted(
                      report,
                      found.stream().limit(MOST_NAMED).collect(joining(", ")),
                      found.size() > MOST_NAMED
                          ? " and %d more".formatted(found.size() - MOST_NAMED)
                          : ""));
    }

    /// The groups repeat their ids, and are all that is left in a report that has been slimmed.
    private List<String> vulnerabilities(JsonNode dependency) {
      var ids = new ArrayList<String>();
      if (dependency.has("vulnerabilities")) {
        list(dependency, "vulnerabilities").forEach(item -> ids.add(item.path("id").asText()));
      }
      dependency
          .path("groups")
          .forEach(group -> group.path("ids").forEach(id -> ids.add(id.asText())));
      return ids;
    }

    private UserError foreign(String why) {
      return new UserError("%s is not a report of OSV-Scanner: %s".formatted(report, why));
    }

    private JsonNode read() {
      if (report == null) {
        throw new UserError(
            "no_known_cves needs `report: FILE`, the project's file from `osv-scanner --format json`");
      }
      Path file = project.own(project.root().resolve(report));
      if (!Files.isRegularFile(file)) {
        throw new UserError("there is no report " + file);
      }
      return Json.read(file);
    }

    /// The scanner is written in Go, where an empty list may come out as null.
    private JsonNode list(JsonNode parent, String key) {
      JsonNode list = parent.path(key);
      if (!list.isArray() && !list.isNull()) {
        throw foreign("it lacks the list \"%s\"".formatted(key));
      }
      return list;
    }
  }
}
