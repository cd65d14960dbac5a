package z3ed.plugins;

import static org.osgi.service.component.annotations.ServiceScope.PROTOTYPE;

import org.osgi.service.component.annotations.Component;
import picocli.CommandLine.Command;
import z3ed.api.command.CommandHandler;
import z3ed.api.command.Invocation;
import z3ed.api.command.OwnProcess;
import z3ed.api.command.Verb;

@Component(service = CommandHandler.class, scope = PROTOTYPE)
@Verb("plugin enable")
@OwnProcess
@Command(description = "Turn a plugin or built-in bundle on, or try again one that was set aside.")
public final class Enable extends Switch {
  @Override
  public Changed run(Invocation caller) {
    return turn(caller, true);
  }
}
