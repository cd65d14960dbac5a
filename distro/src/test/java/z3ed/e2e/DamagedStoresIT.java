package z3ed.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.LinkedHashMap;
import java.util.List;
import org.junit.jupiter.api.Test;
import z3ed.api.Bytes;
import z3ed.api.store.AtomicFile;

/// A store that cannot be read is reported and left alone. One of z3ed's own comes with a way out.
class DamagedStoresIT extends Furnished {
  @Test
  void eachInTurn() {
    String accept = "agent accept " + furnish();
    ok("plugin disable demo");
    ok("plugin enable demo");
    var writers = new LinkedHashMap<String, String>();
    writers.put("data/z3ed/settings.json", "config set agent.max_turns 8");
    writers.put("data/z3ed/history/*/steps", Member.setColor(9, "#080808"));
    writers.put("data/z3ed/plugins/plugins.json", "plugin disable demo");
    writers.put("data/z3ed/exports/syncs.json", "rom export --to text");
    writers.put("data/z3ed/seats/*/seat.json", "net sync");
    writers.put("data/z3ed/chats/*.json", "agent simple-chat --resume -- hello");
    writers.put("data/z3ed/test-results/*.json", "policy record --suite b --passed 1 --total 1");
    writers.put("data/agent/preferences.json", "agent learn --preference a=b");
    writers.put("data/agent/todos.json", "agent todo create more");
    writers.put(
        "data/proposals/%s/{*data.json,z3ed.json,base.bin,*.delta}".formatted(accept.substring(13)),
        accept);
    writers.put("shared/*/charter.json", "net say more");
    writers.put("work/.yaze/labels.txt", "label set --type room --id 6 --name Attic");
    writers.put("work/.yaze/project.json", "rom export --to more");
    writers.forEach((pattern, line) -> {
      for (Path file : find(pattern)) {
        Bytes good = read(file);
        refuses(line, file, Bytes.generate(good.size(), _ -> 0));
        if (file.toString().endsWith(".json")) {
          refuses(line, file, good.resized(good.size() / 2));
        }
        if (good.latin1().matches("(?s)\\{\\s*\"version\": 1.*")
            && !file.endsWith("metadata.json")) {
          refuses(line, file, Bytes.utf8("{\"version\": 2}"));
          if (pattern.matches(".*(settings|plugins|syncs|test-results).*")) {
            refuses(
                line,
                file,
                Bytes.utf8(
                    "{\"version\": 1, \"settings\": 0, \"plugins\": 0, \"syncs\": 0, \"suites\": 0}"));
          }
        }
        AtomicFile.write(file, good);
      }
    });
    ok(accept);
  }

  private List<Path> find(String pattern) {
    PathMatcher matcher = home.getFileSystem().getPathMatcher("glob:" + pattern);
    List<Path> files =
        Tree.files(home).stream().filter(file -> matcher.matches(home.relativize(file))).toList();
    assertThat(files).as(pattern).isNotEmpty();
    return files;
  }

  private void refuses(String line, Path file, Bytes damaged) {
    AtomicFile.write(file, damaged);
    boolean ours = file.startsWith(data.resolve("z3ed")) || file.startsWith(data.resolve("agent"));
    fails(line, 1, "error: ", ours ? "\nhint: " : "");
    assertThat(damaged.isContentOf(file)).as("%s is left alone", file).isTrue();
  }
}
