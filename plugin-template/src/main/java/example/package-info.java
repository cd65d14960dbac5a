/// A z3ed plugin. Each service is listed in `src/main/resources/META-INF/services`.
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
