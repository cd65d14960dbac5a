package z3ed.api.rom;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/// Marks a [Grid] that is a drawing. A few changed pixels are a change each, as in any grid; more
/// are one change, whose `before` and `after` are checksums of the drawing.
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Pixels {}
