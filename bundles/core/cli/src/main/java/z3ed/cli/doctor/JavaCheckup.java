package z3ed.cli.doctor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import z3ed.api.RomBytes;
import z3ed.api.Service;
import z3ed.api.command.Checkup;
import z3ed.api.command.Invocation;

/// The launcher refuses a Java that is too old, so what is left to find is one that lacks a part.
@Service(Checkup.class)
public final class JavaCheckup implements Checkup {
  private static final int ENOUGH_HEAP = 200 * RomBytes.MIB;

  @Override
  public String subject() {
    return "Java";
  }

  @Override
  public int place() {
    return 10;
  }

  @Override
  public List<Sign> examine(Invocation caller) {
    Path home = Path.of(System.getProperty("java.home"));
    String whole =
        "install a whole Java 25 and set JAVA_HOME to it, or use the z3ed that has its own";
    var signs = new ArrayList<Sign>();
    signs.add(Sign.ok("%s in %s".formatted(Runtime.version(), home)));
    List<String> missing =
        Stream.of("java.desktop", "java.sql", "java.naming", "java.management", "jdk.unsupported")
            .filter(name -> ModuleLayer.boot().findModule(name).isEmpty())
            .toList();
    if (!missing.isEmpty()) {
      signs.add(Sign.fault("it lacks " + String.join(", ", missing), whole));
    } else if (System.getProperty("os.name").equals("Linux")
        && !Files.exists(home.resolve("lib/libawt_xawt.so"))) {
      signs.add(Sign.warning("it is headless, so the workbench cannot open a window", whole));
    }
    long heap = Runtime.getRuntime().maxMemory();
    if (heap < ENOUGH_HEAP) {
      signs.add(
          Sign.warning(
              "it may use only %d MiB of memory".formatted(heap / RomBytes.MIB),
              "set Z3ED_JAVA_OPTS=-Xmx512m"));
    }
    return signs;
  }
}
