package z3ed.cli;

/// All that stays the same through one call, whatever commands it runs.
record Shell(Surroundings where, Terminal terminal, Services services, Data data, Format format) {
  String render(Object result) {
    return data.render(result, format);
  }
}
