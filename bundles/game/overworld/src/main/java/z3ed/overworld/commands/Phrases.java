package z3ed.overworld.commands;

import java.util.List;
import java.util.stream.IntStream;
import z3ed.api.NameSource;
import z3ed.api.Names;
import z3ed.api.Project;
import z3ed.api.Service;
import z3ed.api.ai.Phrasebook;

/// The planner's sentences, and the project's stamps as words for them.
@Service({Phrasebook.class, NameSource.class})
public final class Phrases implements Phrasebook, NameSource {
  @Override
  public List<Names.Name> names(String type, Project project) {
    List<String> stamps =
        type.equals("stamp") ? List.copyOf(Stamp.files(project).keySet()) : List.of();
    return IntStream.range(0, stamps.size())
        .mapToObj(i -> new Names.Name(i, stamps.get(i), true))
        .toList();
  }
}
