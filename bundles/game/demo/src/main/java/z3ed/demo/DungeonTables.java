package z3ed.demo;

final class DungeonTables {
  private DungeonTables() {}

  static void lay(Skeleton skeleton) {}
}
