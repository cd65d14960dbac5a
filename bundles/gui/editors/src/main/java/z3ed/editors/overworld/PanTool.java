package z3ed.editors.overworld;

/// Drags the picture, which the canvas does by itself.
record PanTool(Scene scene, Minimap minimap) implements Tool {
  @Override
  public String hint() {
    return "Drag to pan. Ctrl and the wheel zoom. Click an area for its properties.";
  }

  @Override
  public void follow() {
    minimap.repaint();
  }

  @Override
  public void describe(Inspector inspector) {
    inspector.add(form -> form.wide(minimap), "minimap");
    AreaForm.describe(scene, inspector);
  }
}
