package z3ed.editors.overworld;

import java.awt.HeadlessException;
import java.awt.Image;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;

/// A picture for other programs to paste.
record Clipping(Image image) implements Transferable {
  /// Puts it on the system's clipboard. False if there is none, or another program holds it.
  boolean copy() {
    try {
      Toolkit.getDefaultToolkit().getSystemClipboard().setContents(this, null);
      return true;
    } catch (HeadlessException | IllegalStateException _) {
      return false;
    }
  }

  @Override
  public DataFlavor[] getTransferDataFlavors() {
    return new DataFlavor[] {DataFlavor.imageFlavor};
  }

  @Override
  public boolean isDataFlavorSupported(DataFlavor flavor) {
    return DataFlavor.imageFlavor.equals(flavor);
  }

  @Override
  public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
    if (!isDataFlavorSupported(flavor)) {
      throw new UnsupportedFlavorException(flavor);
    }
    return image;
  }
}
