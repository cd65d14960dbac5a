package z3ed.api.command;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.osgi.annotation.bundle.Header;
import org.osgi.service.component.annotations.ComponentPropertyType;

/// The words that call a command, such as `palette set-color`. bnd notes them in the manifest, and
/// they become the service property `verb`, so a command is found without loading its class.
@Header(name = Verb.HEADER, value = "${@class};verb=${#value}")
@ComponentPropertyType
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Verb {
  /// Lists a bundle's commands, each as `CLASS;verb=WORDS`.
  String HEADER = "Z3ed-Command";

  String value();
}
