package z3ed.harness.script;

import java.util.List;

/// Steps that make one test.

public record Script(String name, List<Step> steps) {}
