package z3ed.labels;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import z3ed.api.Names;
import z3ed.api.Numbers;
import z3ed.api.Project;
import z3ed.api.Text;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Report;
import z3ed.api.command.Verb;
import z3ed.api.store.Turn;

@Verb("label import")
@Command(
    description =
        "Take names from a yaze project, a yaze label file or ZScream's DefaultNames.txt.")
public final class ImportLabels implements Action<ImportLabels.Imported> {
  private static final int MOST_PLACES_SHOWN = 3;

  @Option(
      names = "--from",
      required = true,
      paramLabel = "FILE",
      description = "The file, or a .yazeproj folder. Its content tells which kind it is.")
  Path from;

  @Option(
      names = "--type",
      split = ",",
      paramLabel = "TYPE",
      description = "Only these types, such as room,sprite.")
  List<String> types = List.of();

  @Option(
      names = "--base",
      paramLabel = "FILE",
      description = "The editor's unedited file. Only names that differ from it are taken.")
  @Nullable Path base;

  @Option(
      names = "--replace",
      description = "Let the file's names win over the project's own labels.")
  boolean replace;

  @Option(names = "--dry-run", description = "Say what would be taken, and write nothing.")
  boolean dryRun;

  /// What was left out for one reason. Each of `places` is a thing such as `room 0x05`, or a line.
  public record Skipped(String reason, List<String> places) {}

  /// `removed` has the project's labels that gave way to a name equal to the default.
  public record Imported(
      List<Label> imported, List<Label> removed, List<Skipped> skipped, String file, boolean dryRun)
      implements Report {
    @Override
    public String text() {
      var lines = new StringJoiner("\n");
      if (imported.isEmpty()) {
        lines.add(
            removed.isEmpty() && skipped.isEmpty()
                ? "The file holds no labels."
                : "No labels to take.");
      } else {
        var counts = new TreeMap<String, Integer>();
        imported.forEach(label -> counts.merge(label.type(), 1, Integer::sum));
        lines.add(
            "%s %s into %s: %s."
                .formatted(
                    dryRun ? "Would take" : "Took",
                    Numbers.count(imported.size(), "label"),
                    Text.oneLine(file),
                    counts.entrySet().stream()
                        .map(e -> e.getValue() + " " + e.getKey())
                        .collect(joining(", "))));
      }
      if (!removed.isEmpty()) {
        lines.add(
            line(
                dryRun ? "Would remove" : "Removed",
                "the file has the default name",
                removed.stream().map(Label::thing).toList()));
      }
      skipped.forEach(skip -> lines.add(line("Skipped", skip.reason(), skip.places())));
      return lines.toString();
    }

    private static String line(String verb, String reason, List<String> places) {
      String some = places.stream().limit(MOST_PLACES_SHOWN).collect(joining(", "));
      return Text.oneLine(
          "%s %d (%s%s): %s."
              .formatted(
                  verb,
                  places.size(),
                  some,
                  places.size() > MOST_PLACES_SHOWN ? ", ..." : "",
                  reason));
    }
  }

  @Override
  public Imported run(Invocation caller) {
    caller.namedRom().ifPresent(_ -> caller.romFile());
    ForeignLabels found = ForeignLabels.read(from);
    Project project = caller.project();
    Imported plan = plan(found, LabelFile.read(project), project);
    if (dryRun || (plan.imported().isEmpty() && plan.removed().isEmpty())) {
      return plan;
    }
    return Turn.at(
        project.fileToWrite(LabelFile.NAME),
        () -> {
          LabelFile own = LabelFile.read(project);
          Imported result = plan(found, own, project);
          own.write(result.imported(), result.removed());
          return result;
        });
  }

  private Imported plan(ForeignLabels found, LabelFile own, Project project) {
    List<String> wanted =
        types.isEmpty() ? Labels.TYPES : types.stream().map(Labels::type).toList();
    Set<Label> unedited = base == null ? Set.of() : Set.copyOf(ForeignLabels.read(base).labels());
    Names defaults = Labels.defaultNames();
    var imported = new ArrayList<Label>();
    var removed = new ArrayList<Label>();
    var skipped = new LinkedHashMap<String, List<String>>();
    BiConsumer<String, String> skip =
        (reason, place) -> skipped.computeIfAbsent(reason, _ -> new ArrayList<>()).add(place);
    for (Label label : found.labels()) {
      Optional<Label> present = own.find(label.type(), label.id());
      boolean isDefault =
          defaults.called(label.type(), label.name()).stream()
              .anyMatch(name -> name.id() == label.id());
      if (!wanted.contains(label.type())) {
        skip.accept("--type leaves it out", label.thing());
      } else if (unedited.contains(label)) {
        skip.accept("--base has the same name", label.thing());
      } else if (present.equals(Optional.of(label))) {
        skip.accept("the project has that label already", label.thing());
      } else if (present.isPresent() && !replace) {
        skip.accept(
            "the project has another label for it, which --replace would give up", label.thing());
      } else if (!isDefault) {
        imported.add(label);
      } else {
        present.ifPresentOrElse(
            removed::add, () -> skip.accept("that is its default name", label.thing()));
      }
    }
    found.skips().forEach(unread -> skip.accept(unread.reason(), unread.place()));
    return new Imported(
        imported,
        removed,
        skipped.entrySet().stream().map(e -> new Skipped(e.getKey(), e.getValue())).toList(),
        project.file(LabelFile.NAME).toString(),
        dryRun);
  }
}
