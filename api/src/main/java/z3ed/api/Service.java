package z3ed.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.osgi.annotation.bundle.Header;

/// Registers a class as a service of these types while its bundle is active. It is made at its
/// first use, by a public constructor that takes nothing. bnd notes it in the manifest, which costs
/// a start far less than a component's descriptor. One that is `Closeable` is closed as its bundle
/// stops. A class with more of a life cycle is a `@Component` instead.
@Header(name = Service.HEADER, value = "${@class};types='${#value}'")
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.TYPE)
public @interface Service {
  /// Lists a bundle's services, each as `CLASS;types="TYPE,TYPE"`.
  String HEADER = "Z3ed-Service";

  Class<?>[] value();
}
