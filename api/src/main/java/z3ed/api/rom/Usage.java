package z3ed.api.rom;

/// How full a table or region is, counted in `unit`, such as `bytes`.
public record Usage(String name, String unit, int used, int free) {}
