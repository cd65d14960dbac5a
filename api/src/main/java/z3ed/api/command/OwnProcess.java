package z3ed.api.command;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.osgi.annotation.bundle.Header;
import org.osgi.service.component.annotations.ComponentPropertyType;

/// Marks a command that the daemon does not run: one that lives long, or that starts a plugin's
/// code to try it. It gets a process of its own, and holds up no change of plugins there.
@Header(name = OwnProcess.HEADER, value = "${@class}")
@ComponentPropertyType
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface OwnProcess {
  /// Lists the classes of a bundle that are so marked.
  String HEADER = "Z3ed-Own-Process";
}
