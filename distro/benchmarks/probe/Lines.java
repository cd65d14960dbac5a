package probe;

import z3ed.api.command.Report;

public record Lines(String text) implements Report {}
