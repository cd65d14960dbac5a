package z3ed.chat;

/// A key by its name, such as `up` or `ctrl-c`; or `text` that was typed or pasted.
record Press(String name, String text) {
  static final String TYPED = "typed";
  static final String PASTED = "pasted";

  static Press of(String name) {
    return new Press(name, "");
  }

  static Press typed(int codePoint) {
    return new Press(TYPED, Character.toString(codePoint));
  }

  boolean is(String other) {
    return name.equals(other);
  }

  /// The character typed, or else the name.
  String label() {
    return is(TYPED) ? text : name;
  }
}
