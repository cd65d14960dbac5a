package z3ed.workspace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import z3ed.api.Project;
import z3ed.api.UserError;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Json;
import z3ed.api.workspace.Workspace.ProjectRoms;

/// `.yaze/project.json`, which names a project's ROMs by paths from its folder.
final class ProjectFile {
  static final String NAME = "project.json";
  private static final int VERSION = 1;

  private ProjectFile() {}

  static ProjectRoms read(Project project) {
    Path file = project.file(NAME);
    if (!Files.exists(file)) {
      return new ProjectRoms(null, null);
    }
    JsonNode json = Json.read(file, VERSION);
    Path rom = path(project, json.path("rom"));
    // A cloned project must not be able to aim edits at another of the user's ROMs.
    if (rom != null && !rom.startsWith(project.root())) {
      throw new UserError("%s names a ROM outside the project: %s".formatted(file, rom))
          .hint("name it yourself with --rom");
    }
    return new ProjectRoms(rom, path(project, json.path("base")));
  }

  private static @Nullable Path path(Project project, JsonNode name) {
    return name.isTextual() ? project.root().resolve(name.asText()).normalize() : null;
  }

  static void write(Project project, ProjectRoms roms) {
    ObjectNode json = Json.object().put("version", VERSION);
    Optional.ofNullable(roms.rom()).ifPresent(rom -> json.put("rom", relative(project, rom)));
    Optional.ofNullable(roms.base()).ifPresent(base -> json.put("base", relative(project, base)));
    AtomicFile.write(project.fileToWrite(NAME), Json.bytes(json));
  }

  private static String relative(Project project, Path file) {
    Path root = AtomicFile.resolve(project.root());
    Path target = AtomicFile.resolve(file);
    Path named =
        Objects.equals(root.getRoot(), target.getRoot()) ? root.relativize(target) : target;
    return named.toString().replace(java.io.File.separatorChar, '/');
  }
}
