package z3ed.harness.operations;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import z3ed.api.UserError;
import z3ed.api.harness.HarnessTransport;

/// The operations of one workbench, by name. Each takes a record and gives one.
public final class Operations implements HarnessTransport.Driver {
  /// A key that is left out is empty or zero, but for a boxed number or a record, which is null.
  private final ObjectMapper mapper =
      JsonMapper.builder()
          .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .withConfigOverride(String.class, type -> type.setSetterInfo(empty()))
          .withConfigOverride(List.class, type -> type.setSetterInfo(empty()))
          .withConfigOverride(Map.class, type -> type.setSetterInfo(empty()))
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
          .build();

  private final Map<String, UnaryOperator<JsonNode>> known = new ConcurrentHashMap<>();
  private final List<Consumer<Performed>> observers = new CopyOnWriteArrayList<>();

  /// An operation that was answered.
  public record Performed(String operation, JsonNode request, JsonNode answer) {}

  private static JsonSetter.Value empty() {
    return JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY);
  }

  public <Q extends Record> void add(String name, Class<Q> request, Function<Q, Record> operation) {
    known.put(name, json -> mapper.valueToTree(operation.apply(read(json, request))));
  }

  private <Q> Q read(JsonNode json, Class<Q> request) {
    try {
      return mapper.treeToValue(json, request);
    } catch (JsonProcessingException e) {
      throw new UserError(
          UserError.Kind.USAGE, "the request is wrong: " + e.getOriginalMessage(), e);
    }
  }

  /// `observer` hears of each on the thread that performed it, until what is returned is run.
  public Runnable observe(Consumer<Performed> observer) {
    observers.add(observer);
    return () -> observers.remove(observer);
  }

  @Override
  public JsonNode perform(String operation, JsonNode request) {
    UnaryOperator<JsonNode> run = known.get(operation);
    if (run == null) {
      throw HarnessTransport.Refusal.UNIMPLEMENTED.because("there is no operation " + operation);
    }
    JsonNode answer = run.apply(request);
    observers.forEach(observer -> observer.accept(new Performed(operation, request, answer)));
    return answer;
  }
}
