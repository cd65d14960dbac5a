package z3ed.palette.commands;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import z3ed.api.command.Call;
import z3ed.api.command.Query;
import z3ed.api.command.Report;
import z3ed.api.command.Table;
import z3ed.api.command.Verb;
import z3ed.api.rom.Key;
import z3ed.api.rom.Rom;
import z3ed.palette.Palette;
import z3ed.palette.PaletteGroup;
import z3ed.palette.SnesColor;

@Verb("palette list")
@Command(
    description = "List the groups of palettes, one group's palettes, or those that use a colour.")
public final class ListPalettes implements Query<ListPalettes.Listing> {
  @Mixin Choice choice;

  @Option(
      names = "--color",
      paramLabel = "COLOR",
      description = "Only palettes that use this colour.")
  @Nullable String color;

  public record Group(String name, int palettes, int colors, int rows, int columns) {}

  /// A palette. `matches` are the indexes of the colour that was asked for.
  public record Entry(
      String group, int id, List<Show.Color> colors, @Nullable List<Integer> matches) {}

  /// The groups, or palettes.
  public record Listing(@Nullable List<Group> groups, @Nullable List<Entry> palettes)
      implements Report {
    private static final int MOST_SHOWN = 8;

    @Override
    public String text() {
      if (palettes == null) {
        var table = new Table("Group", "Palettes", "Colours each");
        requireNonNull(groups)
            .forEach(g ->
                table.row(
                    g.name(),
                    g.palettes(),
                    "%d (%d x %d)".formatted(g.colors(), g.rows(), g.columns())));
        return table.toString();
      }
      var table = new Table("Group", "Id", "Colours");
      for (Entry entry : palettes) {
        String first =
            entry.colors().stream().limit(MOST_SHOWN).map(Show.Color::rgb).collect(joining(" "));
        String more = entry.colors().size() > MOST_SHOWN ? " ..." : "";
        table.row(
            entry.group(),
            entry.id(),
            entry.matches() == null ? first + more : "at index " + entry.matches());
      }
      return palettes.isEmpty() ? "No palette uses that colour." : table.toString();
    }
  }

  @Override
  public Listing run(Rom rom, Call call) {
    List<Key<Palette>> keys = choice.some(rom);
    if (choice.group == null && color == null) {
      return new Listing(
          Stream.of(PaletteGroup.values())
              .map(g -> new Group(g.toString(), g.keys().size(), g.colors(), g.rows(), g.columns()))
              .toList(),
          null);
    }
    SnesColor wanted = color == null ? null : SnesColor.parse(color);
    var entries = new ArrayList<Entry>();
    for (Key<Palette> key : keys) {
      List<SnesColor> colors = rom.get(key).colors();
      List<Integer> matches =
          wanted == null
              ? null
              : IntStream.range(0, colors.size())
                  .filter(i -> colors.get(i).looksLike(wanted))
                  .boxed()
                  .toList();
      if (matches == null || !matches.isEmpty()) {
        entries.add(
            new Entry(PaletteGroup.of(key).toString(), key.id(), Show.Color.all(colors), matches));
      }
    }
    return new Listing(null, entries);
  }
}
