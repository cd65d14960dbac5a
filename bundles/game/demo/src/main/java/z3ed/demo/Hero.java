package z3ed.demo;

final class Hero {
  private Hero() {}

  static void lay(Skeleton skeleton) {}
}
