package z3ed.demo;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import z3ed.api.Bytes;
import z3ed.api.Project;
import z3ed.api.Service;
import z3ed.api.Words;
import z3ed.api.command.Invocation;
import z3ed.api.store.AtomicFile;
import z3ed.api.store.Folders;
import z3ed.api.workspace.Draft;
import z3ed.api.workspace.RomFile;
import z3ed.api.workspace.Workspace;
import z3ed.demo.api.DemoProjects;

/// The demo's project: two copies of the ROM, labels and stamps.
@Service(DemoProjects.class)
public final class DemoFolder implements DemoProjects {
  static final String ROM = "demo.sfc";
  static final String CLEAN = "clean.sfc";

  @Override
  public Path create(Invocation caller, Path folder) {
    Path rom = folder.resolve(ROM);
    fill(caller.withRom(rom), folder, (file, content) -> AtomicFile.create(file, content.whole()));
    return rom;
  }

  /// `caller` has been turned to the ROM in `folder`.
  static void fill(Invocation caller, Path folder, BiConsumer<Path, RomFile> save) {
    boolean fresh = !Files.exists(folder.resolve(Project.MARK));
    // Before the caller looks for its project, or it would find one further up.
    Folders.make(folder.resolve(Project.MARK));
    var content = new DemoRom();
    Draft draft = caller.service(Workspace.class).draft(Skeleton.build(), caller, false);
    content.writeTo(draft);
    var rom = new RomFile(Bytes.EMPTY, draft.finish());
    new Project(folder).start(folder.resolve(ROM), folder.resolve(CLEAN), rom.bytes());
    List.of(CLEAN, ROM).forEach(name -> save.accept(folder.resolve(name), rom));
    if (!fresh) {
      // The labels and stamps may be the user's by now.
      return;
    }
    content.labels.forEach((name, id) ->
        caller.run(
            Words.split(
                "label set --type tile16 --id %d --name %s".formatted(id, Words.quote(name)))));
    caller.run(Words.split("label set --type overworld_map --id 0 --name village"));
    caller.run(Words.split("label set --type room --id 5 --name 'Sewers: cellar'"));
    caller.run(Words.split("overworld save-stamp tree --map 0 --x 0 --y 0 --width 3 --height 3"));
    caller.run(Words.split("overworld save-stamp house --map 0 --x 20 --y 4 --width 5 --height 4"));
  }
}
