package z3ed.api.command;

import org.osgi.annotation.versioning.ConsumerType;

/// Does what only a person may ask for, such as undoing or accepting. Scripts cannot call it, and a
/// model is never offered it.
@ConsumerType
public non-sealed interface Action<R extends Record> extends CommandHandler {
  R run(Invocation caller);
}
