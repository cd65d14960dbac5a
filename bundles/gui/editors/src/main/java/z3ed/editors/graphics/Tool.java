package z3ed.editors.graphics;

/// What the left button does on a sheet.
enum Tool {
  PENCIL("Pencil", "B", "2.5,13.5 3.3,10 11,2.3 13.7,5 6,12.7 z; 9.3,4 12,6.7", "Draw"),
  FILL(
      "Fill",
      "G",
      "7,2.5 12,7.5 6.5,13 2,8.5 7.5,3; 2.5,8.5 11,8.5; o 13.3,12 1.3",
      "Fill; with Shift, within one tile"),
  PICKER(
      "Picker",
      "I",
      "2.5,13.5 3,11 9,5 11,7 5,13 z; 8,4 12,8; 10,5 12.5,2.3 13.7,3.5 11,6",
      "Pick a colour, as the right button always does");

  final String label;
  final String key;
  final String icon;
  final String tip;

  Tool(String label, String key, String icon, String tip) {
    this.label = label;
    this.key = key;
    this.icon = icon;
    this.tip = tip;
  }
}
