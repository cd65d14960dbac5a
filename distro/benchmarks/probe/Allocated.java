package probe;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import picocli.CommandLine.Command;
import z3ed.api.command.Action;
import z3ed.api.command.Invocation;
import z3ed.api.command.Verb;

@Verb("probe allocated")
@Command(description = "Print how many bytes this process has allocated so far.")
public final class Allocated implements Action<Lines> {
  @Override
  public Lines run(Invocation caller) {
    var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return new Lines(Long.toString(threads.getTotalThreadAllocatedBytes()));
  }
}
