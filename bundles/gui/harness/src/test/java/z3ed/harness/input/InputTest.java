package z3ed.harness.input;

import static java.awt.event.InputEvent.SHIFT_DOWN_MASK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Graphics2D;
import java.awt.GridLayout;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.*;
import java.lang.reflect.Method;
import java.util.*;
import java.util.stream.IntStream;
import javax.swing.*;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;
import z3ed.harness.widgets.*;
import z3ed.workbench.api.Form;
import z3ed.workbench.api.Viewport;
import z3ed.workbench.api.Widgets;

/// Swing's own widgets with no screen, as `--headless` has them.
class InputTest {
  @RegisterExtension
  static final InvocationInterceptor ON_EVENT_THREAD =
      new InvocationInterceptor() {
        @Override
        public void interceptTestMethod(
            Invocation<Void> test,
            ReflectiveInvocationContext<Method> method,
            ExtensionContext context)
            throws Throwable {
          var thrown = new ArrayList<Throwable>();
          SwingUtilities.invokeAndWait(() -> {
            try {
              test.proceed();
            } catch (Throwable e) {
              thrown.add(e);
            }
          });
          if (!thrown.isEmpty()) {
            throw thrown.getFirst();
          }
        }

        @Override
        public void interceptTestTemplateMethod(
            Invocation<Void> test,
            ReflectiveInvocationContext<Method> method,
            ExtensionContext context)
            throws Throwable {
          interceptTestMethod(test, method, context);
        }
      };

  private final JPanel root = Widgets.window("Main", "Main", new JPanel(new GridLayout(1, 0)));
  private final Keyboard keyboard = new Keyboard(root);
  private final Pointer pointer = new Pointer(keyboard);
  private final Set<Target> met = new HashSet<>();
  private final List<Object> heard = new ArrayList<>();

  private void show(JComponent... parts) {
    List.of(parts).forEach(root::add);
    var holder = new JPanel(null);
    holder.setSize(600, 200);
    root.setSize(600, 200);
    holder.add(root);
    holder.addNotify();
    root.validate();
  }

  private Catalog catalog() {
    return new Catalog(root, true);
  }

  private Widget widget(String target) {
    return catalog().require(Target.parse(target), "").requireOperable();
  }

  private void click(String target, String item, int modifiers) {
    pointer.click(widget(target), null, null, item, Button.LEFT, modifiers);
  }

  private String problem(String condition) {
    return Condition.parse(condition, "", Condition.Kind.EXISTS).check(catalog(), met).problem();
  }

  private JButton button(String text) {
    return Widgets.button(text, () -> heard.add(text));
  }

  private static JPanel window(String name, JComponent... parts) {
    var panel = Widgets.window(name, name + " Editor", new JPanel());
    List.of(parts).forEach(panel::add);
    return panel;
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.25, 0.3, 1, 1.19, 2.83, 4})
  void aCanvasGetsThePixelsThatWereMeantAtAnyZoom(double zoom) {
    var canvas =
        new Viewport("Map", zoom, 0.25, 4) {
          @Override
          protected void paintContent(Graphics2D g, Rectangle visible) {}
        };
    var mouse =
        new MouseAdapter() {
          @Override
          public void mousePressed(MouseEvent event) {
            heard.add(canvas.toContent(event.getPoint()));
          }

          @Override
          public void mouseDragged(MouseEvent event) {
            mousePressed(event);
          }
        };
    canvas.addMouseListener(mouse);
    canvas.addMouseMotionListener(mouse);
    canvas.setContentSize(4096, 4096);
    show(canvas);
    var meant = new ArrayList<Point>();
    var random = new Random(7);
    for (int i = 0; i < 200; i++) {
      var from = new Point(random.nextInt(4096), random.nextInt(4096));
      int reach = i % 2 == 0 ? 30 : 4096;
      var to =
          new Point(
              (from.x + random.nextInt(reach)) % 4096, (from.y + random.nextInt(reach)) % 4096);
      pointer.gesture(widget("canvas:Map"), List.of(from, to), Button.LEFT, 0);
      meant.addAll(List.of(from, to));
    }
    assertThat(heard).isEqualTo(meant);
    assertThat(canvas.zoom()).isEqualTo(zoom);
    assertThatThrownBy(() -> pointer.click(widget("canvas:Map"), 4096, 0, "", Button.LEFT, 0))
        .hasMessage("(4096, 0) is outside 'Map', which is 4096 by 4096");
  }

  @Test
  void rowsAreChosenByTextOrNumberEvenOutOfView() {
    String[] rooms = IntStream.range(0, 100).mapToObj(i -> "Room " + i).toArray(String[]::new);
    var list = Widgets.named("list:Rooms", new JList<>(rooms));
    var table =
        Widgets.named(
            "table:Chests",
            new JTable(new Object[][] {{"Bow", 1}, {"Map", 2}}, new Object[] {"Item", "Room"}));
    var combo = Widgets.named("combo:World", new JComboBox<>(new String[] {"Light", "Dark"}));
    combo.addActionListener(_ -> heard.add(combo.getSelectedItem()));
    show(new JScrollPane(list), new JScrollPane(table), combo);

    click("list:Rooms", "Room 9", 0);
    assertThat(list.getSelectedIndices()).containsExactly(9);
    click("list:Rooms", "#11", SHIFT_DOWN_MASK);
    click("list:Rooms", "room 90", Keys.menuMask());
    assertThat(list.getSelectedIndices()).containsExactly(9, 10, 11, 90);
    keyboard.press(catalog(), Keys.parse("Down"));
    assertThat(problem("value_equals:Rooms:Room 91")).isEmpty();
    assertThat(problem("text_contains:list:Rooms:Room 3")).isEmpty();
    assertThatThrownBy(() -> click("list:Rooms", "Room", 0)).hasMessageContaining("ambiguous");
    assertThatThrownBy(() -> click("list:Rooms", "#100", 0)).hasMessageContaining("has 100 items");

    click("table:Chests", "Map", 0);
    assertThat(problem("value_equals:Chests:Map | 2")).isEmpty();

    click("combo:World", "dark", 0);
    Widgets.shortcut(root, "ctrl Z", () -> heard.add("undo"));
    keyboard.press(catalog(), Keys.parse("Ctrl+z"));
    assertThat(heard).containsExactly("Dark", "undo");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aSliderIsDraggedToAValueWhateverItsWidth(int neighbours) {
    var slider = Widgets.named("slider:Red", new JSlider(0, 31, 0));
    IntStream.range(0, neighbours).forEach(_ -> root.add(new JPanel()));
    show(slider);
    // It would come after this test's own turn on the event thread.
    slider.dispatchEvent(new ComponentEvent(slider, ComponentEvent.COMPONENT_RESIZED));
    for (int value : List.of(31, 0, 1, 30, 17, 16, 16, 5)) {
      click("slider:Red", String.valueOf(value), 0);
      assertThat(slider.getValue()).isEqualTo(value);
    }
    assertThatThrownBy(() -> click("slider:Red", "32", 0)).hasMessageContaining("from 0 to 31");
  }

  @Test
  void aFieldIsHandedInAtEnterOrWhenTheFocusLeaves() {
    show(
        new Form()
            .field("X", "1", text -> heard.add("x=" + text))
            .field("Y", "2", text -> heard.add("y=" + text)),
        button("Go"));
    keyboard.focus(widget("input:X"));
    keyboard.type(widget("input:X"), "0", false);
    assertThat(heard).isEmpty();
    keyboard.press(catalog(), Keys.parse("TAB"));
    keyboard.press(catalog(), Keys.parse("5"));
    keyboard.type(widget("input:Y"), "Élan $1F\r\n", true);
    keyboard.type(widget("input:Y"), "!", false);
    click("button:Go", "", 0);
    assertThat(heard).containsExactly("x=10", "y=Élan $1F", "y=Élan $1F!", "Go");
  }

  @Test
  void aShortIdMeansTheWidgetThatCanBeReached() {
    JPanel hidden = window("Palette", button("Copy"), button("Paste"));
    hidden.setVisible(false);
    JButton disabled = button("Redo");
    disabled.setEnabled(false);
    show(
        button("Save"),
        disabled,
        hidden,
        window("Map", button("Save"), button("Copy"), button("Zoom")),
        window("Room", button("Zoom"), button("Add…"), button("Add…")));

    assertThat(widget("button:save").id()).isEqualTo("Main/button:Save");
    assertThat(widget("Map Editor/button:Save").id()).isEqualTo("Map/button:Save");
    assertThat(widget("button:Copy##1").id()).isEqualTo("Map/button:Copy");
    assertThat(widget("Room/button:Add").copy()).isEqualTo(1);
    assertThat(widget("button:Add#2").copy()).isEqualTo(2);
    assertThatThrownBy(() -> widget("button:Zoom"))
        .hasMessage("'Zoom' is ambiguous: it fits Map/button:Zoom, Room/button:Zoom");
    assertThatThrownBy(() -> widget("button:Paste")).hasMessage("'Paste' is not visible");
    assertThatThrownBy(() -> widget("Palette/button:Copy")).hasMessage("'Copy' is not visible");
    assertThatThrownBy(() -> widget("button:Redo")).hasMessage("'Redo' is not enabled");
    assertThatThrownBy(() -> widget("canvas:Save")).hasMessageStartingWith("'Save' not found");
    assertThat(problem("visible:Map")).isEmpty();
    assertThat(problem("visible:Save")).isEqualTo("'Save' is not visible");
    assertThat(problem("hidden:Palette Editor")).isEmpty();
    assertThat(problem("hidden:Map")).isEqualTo("'Map' is not hidden");
    assertThat(problem("disabled:Redo")).isEmpty();
    assertThat(problem("enabled:Redo")).isEqualTo("'Redo' is not enabled");
  }

  @Test
  void onlyWhatWasFoundBeforeIsHiddenByBeingGone() {
    JPanel map = window("Map");
    show(map);
    assertThat(problem("hidden:Mpa")).startsWith("'Mpa' not found");
    assertThat(problem("visible:Map")).isEmpty();
    root.remove(map);
    assertThat(problem("hidden:Map")).isEmpty();
    assertThat(problem("hidden:Mpa")).startsWith("'Mpa' not found");
  }

  @Test
  void aKeyThatNothingTakesFails() {
    show(button("Go"));
    Widgets.shortcut(root, "ctrl K", () -> heard.add("K"));
    keyboard.focus(widget("button:Go"));
    keyboard.press(catalog(), Keys.parse("ctrl K"));
    keyboard.press(catalog(), Keys.parse("SPACE"));
    assertThat(heard).containsExactly("K", "Go");
    for (String keys : List.of("ctrl J", "J", "F7")) {
      assertThatThrownBy(() -> keyboard.press(catalog(), Keys.parse(keys)))
          .hasMessageStartingWith("Nothing takes '%s' in 'Go'", keys);
    }
  }

  @Test
  void aMenusItemIsFoundByItsPath() {
    var bar = new JMenuBar();
    JMenu file = bar.add(new JMenu("File"));
    var recent = new JMenu("Recent");
    file.add(recent);
    file.add("Open…").addActionListener(_ -> heard.add("open"));
    recent.add("a.sfc").addActionListener(_ -> heard.add("a"));
    show(bar);
    for (String target :
        List.of("menu:File→Open", "menu:file -> Open...", "menu:File→Recent→a.sfc")) {
      click(target, "", 0);
    }
    assertThat(heard).containsExactly("open", "open", "a");
    recent.setEnabled(false);
    assertThatThrownBy(() -> widget("menu:File→Recent→a.sfc")).hasMessageContaining("not enabled");
    assertThatThrownBy(() -> widget("menu:Edit→Open"))
        .hasMessageEndingWith("Did you mean: Main/File/menuitem:Open?");
  }

  @ParameterizedTest
  @CsvSource({
    "ctrl Z,ctrl Z",
    "Ctrl+Shift+z,shift ctrl Z",
    "del,DELETE",
    "ctrl +,ctrl PLUS",
    "ctrl++,ctrl PLUS",
    "F1,F1",
    "cmd -,meta MINUS"
  })
  void keysAreReadAsPeopleWriteThem(String written, String spelled) {
    assertThat(Keys.spell(Keys.parse(written))).isEqualTo(spelled);
  }
}
