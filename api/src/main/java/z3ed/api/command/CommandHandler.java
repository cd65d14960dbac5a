package z3ed.api.command;

import org.osgi.annotation.versioning.ConsumerType;

/// A command: a public class with picocli's annotations and a [Verb], which z3ed registers as a
/// service of this type with prototype scope. One that needs Declarative Services can be such a
/// component itself.
///
/// ```java
/// @Verb("sprite heal")
/// @Command(description = "Give a sprite full health.")
/// public final class Heal implements Edit { … }
/// ```
///
/// Its kind decides what it can do and who may call it. Each call of a plugin's command gets its
/// own instance, but a script parses its next line into the same one, and built-in ones are kept
/// for the next call too. So keep no state but options. Integer options take hexadecimal too. A
/// command never touches the process's streams, environment or working directory, and fails by
/// throwing [UserError]. Cancelling it interrupts its thread.
///
/// A result is a record. Its components, in snake case, are the JSON and YAML output; see [Report]
/// for text.
@ConsumerType
public sealed interface CommandHandler permits Query, Edit, Action {}
