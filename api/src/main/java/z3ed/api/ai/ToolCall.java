package z3ed.api.ai;

/// A model's call of a [Tool].
///
/// @param id the provider's, or empty if it gave none
/// @param arguments JSON text, which may be broken
public record ToolCall(String id, String name, String arguments) {}
