package z3ed.demo;

import z3ed.api.rom.Transaction;

final class OverworldTables {
  private OverworldTables() {}

  static void lay(Skeleton skeleton) {}

  static void writeTo(Transaction tx) {}
}
