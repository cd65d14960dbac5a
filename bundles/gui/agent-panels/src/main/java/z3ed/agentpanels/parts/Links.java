package z3ed.agentpanels.parts;

/// The entries by which the two panels reveal things in each other. A proposal's id follows.
public final class Links {
  public static final String PROPOSAL = "proposal/";
  public static final String PLAN = "plan/";

  private Links() {}
}
