package z3ed.harness.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.Numbers;
import z3ed.api.Text;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.harness.HarnessTransport;
import z3ed.api.rom.EntryPattern;
import z3ed.api.store.Json;

/// The options that choose widgets to list.
final class Discovery {
  private static final int LONGEST_VALUE = 50;

  @Option(
      names = "--window",
      paramLabel = "NAME",
      description = "Only windows with this in their name.")
  String window = "";

  @Option(
      names = "--pattern",
      paramLabel = "PATTERN",
      description = "Only ids such as Overworld/* or */button:*, where a star is any text.")
  String pattern = "*";

  @Option(names = "--all", description = "Hidden and disabled widgets too.")
  boolean all;

  @Mixin Endpoint endpoint;

  record Widget(
      String path, String type, String label, String value, boolean visible, boolean enabled) {}

  record Window(String name, List<Widget> widgets) {}

  record Found(List<Window> windows, int totalWidgets) implements Report {
    Stream<Widget> widgets() {
      return windows.stream().flatMap(window -> window.widgets().stream());
    }

    @Override
    public String text() {
      if (windows.isEmpty()) {
        return "No widget fits. A panel has widgets once it has been opened, and --all shows those out of sight.";
      }
      var text = new StringJoiner("\n\n");
      for (Window window : windows) {
        var table = new Table();
        for (Widget widget : window.widgets()) {
          String value = widget.value();
          table.row(
              "  " + widget.path(),
              !widget.visible() ? "hidden" : !widget.enabled() ? "disabled" : "",
              value.length() > LONGEST_VALUE ? value.substring(0, LONGEST_VALUE) + "..." : value);
        }
        text.add(Text.oneLine(window.name()) + "\n" + table);
      }
      return text.add(Numbers.count(totalWidgets, "widget") + ".").toString();
    }
  }

  Found find(Invocation caller) {
    try (var harness = endpoint.connect(caller)) {
      return find(harness);
    }
  }

  Found find(HarnessTransport.Driver harness) {
    ObjectNode request =
        Json.object()
            .put("window_filter", window)
            .put("include_invisible", all)
            .put("include_disabled", all);
    List<Window> windows =
        harness
            .perform("DiscoverWidgets", request)
            .path("windows")
            .valueStream()
            .map(json ->
                new Window(
                    json.path("name").asText(),
                    json.path("widgets")
                        .valueStream()
                        .map(Discovery::widget)
                        .filter(this::fits)
                        .toList()))
            .filter(found -> !found.widgets().isEmpty())
            .toList();
    return new Found(windows, windows.stream().mapToInt(found -> found.widgets().size()).sum());
  }

  private static Widget widget(JsonNode json) {
    return new Widget(
        json.path("path").asText(),
        json.path("type").asText(),
        json.path("label").asText(),
        json.path("value").asText(),
        json.path("visible").asBoolean(),
        json.path("enabled").asBoolean());
  }

  /// With no star, any part of the id may be the pattern. Unlike an entry's, a star spans scopes.
  private boolean fits(Widget widget) {
    String stars = pattern.contains("*") ? pattern : "*" + pattern + "*";
    return new EntryPattern(stars.replace('/', '|')).matches(widget.path().replace('/', '|'));
  }
}
