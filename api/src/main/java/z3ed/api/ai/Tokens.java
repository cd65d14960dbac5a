package z3ed.api.ai;

/// What a provider counted. Input includes what it had cached, and output its thinking.
public record Tokens(long input, long output) {
  public static final Tokens NONE = new Tokens(0, 0);
}
