package z3ed.api.command;

import org.osgi.annotation.versioning.ConsumerType;

/// Marks a result that ends a stream of JSON lines, so that its JSON is one line too.
@ConsumerType
public interface JsonLine {}
