package z3ed.api.rom;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/// Marks a number that stands for a thing, such as a sprite, and not for an amount. Changes and
/// exported text show it in hexadecimal with the thing's name, and the name may be written in its
/// place.
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Id {
  /// Its type in [Names], or nothing if such things have no names.
  String value() default "";

  int digits() default 2;

  /// The folder of the entries that it is the number of, such as `message`. No edit may then leave
  /// it naming one that does not exist. Only for a component of the entry's own record.
  String entries() default "";

  /// A boolean component that, when true, is the name of the type instead.
  String or() default "";
}
