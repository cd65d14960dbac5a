package z3ed.chat;

import java.util.List;
import org.jline.utils.AttributedString;

/// A whole screen, and where its cursor is.
record Frame(List<AttributedString> rows, int row, int column) {}
