package z3ed.editors.overworld;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import z3ed.api.Names;
import z3ed.api.Text;
import z3ed.api.UserError;
import z3ed.api.rom.Key;
import z3ed.editors.parts.Chooser;
import z3ed.editors.parts.Named;
import z3ed.overworld.AreaProperties;
import z3ed.overworld.TileMap;
import z3ed.overworld.feature.Feature;
import z3ed.overworld.feature.Kind;
import z3ed.sprite.SpriteList;
import z3ed.workbench.api.Dialog;
import z3ed.workbench.api.Job;

/// Asks what a thing on the overworld is to be, or where it leads to or from.
final class Choices {
  private static final Named BIRD = new Named(-1, "", "the bird");

  private final Scene scene;
  private final Map<Kind, Integer> lastAdded = new EnumMap<>(Kind.class);

  Choices(Scene scene) {
    this.scene = scene;
  }

  /// `chosen` gets null for a transport of the bird's. If there is no room, nothing is asked.
  void askToAdd(Kind kind, Consumer<@Nullable Integer> chosen) {
    if (scene.survey.get().free(kind).orElse(1L) == 0) {
      scene.view.fail(
          new UserError("every %s is in use, and the game has room for no more".formatted(kind))
              .hint("move one here, or remove one first"));
      return;
    }
    ask(
        "Add",
        kind,
        kind == Kind.TRANSPORT ? List.of(BIRD) : List.of(),
        lastAdded.get(kind),
        choice -> {
          lastAdded.put(kind, choice.id());
          chosen.accept(choice.equals(BIRD) ? null : choice.id());
        });
  }

  void askToChange(Feature feature, IntConsumer chosen) {
    ask(
        "Change",
        feature.kind(),
        List.of(),
        feature.id(),
        choice -> {
          if (!Objects.equals(choice.id(), feature.id())) {
            confirm("Change", feature, () -> chosen.accept(choice.id()));
          }
        });
  }

  /// Runs `edit`, which takes `feature` from what it serves. It asks first if the game needs it.
  void confirm(String verb, Feature feature, Runnable edit) {
    scene
        .survey
        .get()
        .lossOf(feature)
        .ifPresentOrElse(
            loss ->
                scene.view.ask(
                    Dialog.confirm(
                        verb + " " + Text.capitalised(FeatureMarks.title(feature)),
                        "Without it, " + loss + ".",
                        verb + " Anyway",
                        edit)),
            edit);
  }

  private void ask(
      String verb,
      Kind kind,
      List<Named> first,
      @Nullable Integer current,
      Consumer<Named> chosen) {
    String title = verb + " " + Text.capitalised(kind.toString());
    scene
        .view
        .read(job -> Stream.concat(first.stream(), all(job, kind).stream()).toList())
        .then(items -> Chooser.ask(scene.view, title, verb, items, current, chosen));
  }

  /// All that the id of a `kind` can be.
  private static List<Named> all(Job job, Kind kind) {
    Names names = job.caller().names();
    IntStream ids =
        switch (kind) {
          case SPRITE -> IntStream.range(0, 0x100);
          case ITEM -> IntStream.rangeClosed(0, 0x16);
          case ENTRANCE, HOLE ->
              job.rom().keys(z3ed.dungeon.Entrance.class).stream()
                  .filter(key -> !z3ed.dungeon.Entrance.isSpawnPoint(key))
                  .mapToInt(Key::id);
          case EXIT -> IntStream.range(0, SpriteList.ROOMS);
          case TRANSPORT ->
              job.rom().keys(AreaProperties.class).stream()
                  .mapToInt(Key::id)
                  .filter(id -> id < TileMap.COUNT);
        };
    IntStream named =
        kind == Kind.ITEM
            ? names.all(kind.nameType()).stream().mapToInt(Names.Name::id)
            : IntStream.empty();
    return Named.all(
        names,
        kind.nameType(),
        IntStream.concat(ids, named).distinct().sorted(),
        kind == Kind.EXIT ? 3 : 2);
  }
}
