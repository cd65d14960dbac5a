package z3ed.server;

import java.lang.invoke.MethodHandleProxies;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/// Hears SIGTERM and Ctrl-C in place of the JVM, which would take the framework away while the
/// server still says goodbye, and then report a failure. It reflects, as the compiler will not have
/// `sun.misc.Signal` named.
final class Signals implements AutoCloseable {
  private final CountDownLatch heard = new CountDownLatch(1);
  private final Map<Object, Object> before = new HashMap<>();
  private final Method handle;

  Signals() {
    try {
      Class<?> signal = ClassLoader.getPlatformClassLoader().loadClass("sun.misc.Signal");
      Class<?> handler = ClassLoader.getPlatformClassLoader().loadClass("sun.misc.SignalHandler");
      handle = signal.getMethod("handle", signal, handler);
      var countDown =
          MethodHandles.publicLookup().bind(heard, "countDown", MethodType.methodType(void.class));
      Object ours =
          MethodHandleProxies.asInterfaceInstance(
              handler, MethodHandles.dropArguments(countDown, 0, signal));
      for (String name : List.of("TERM", "INT")) {
        Object one = signal.getConstructor(String.class).newInstance(name);
        before.put(one, handle.invoke(null, one, ours));
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("signals cannot be handled", e);
    }
  }

  /// A second signal then ends the process at once.
  void await() {
    try {
      heard.await();
    } catch (InterruptedException _) {
      // One more way to be told to stop.
    }
    close();
  }

  @Override
  public void close() {
    try {
      for (var entry : before.entrySet()) {
        handle.invoke(null, entry.getKey(), entry.getValue());
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("signals cannot be handled", e);
    }
  }
}
