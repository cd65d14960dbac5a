package z3ed.api.rom;

import org.osgi.annotation.versioning.ConsumerType;

/// Marks a record that is one value, such as a colour. It is compared and merged whole, and shown,
/// in JSON too, as its `toString`. A static `parse(String)` reads that back.
@ConsumerType
public interface Scalar {}
