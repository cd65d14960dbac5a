package z3ed.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.cfg.EnumFeature;
import com.fasterxml.jackson.databind.cfg.MapperBuilder;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.dataformat.yaml.YAMLGenerator;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import z3ed.api.Bytes;
import z3ed.api.command.JsonLine;
import z3ed.api.command.Report;
import z3ed.api.rom.Grid;
import z3ed.api.rom.Scalar;
import z3ed.api.store.Json;
import z3ed.api.workspace.Change;
import z3ed.api.workspace.Conflict;

/// Results as text, JSON and YAML. A mapper is slow to make, so each is made when first needed, and
/// kept.
final class Data {
  private final Map<Format, ObjectMapper> mappers = new ConcurrentHashMap<>();

  void forget() {
    mappers.clear();
  }

  /// With no final line feed. A result with no text form of its own is shown as YAML.
  String render(Object result, Format format) {
    try {
      if (format == Format.TEXT && result instanceof Report report) {
        return report.text();
      } else if (format == Format.JSON) {
        return mappers
            .computeIfAbsent(format, _ -> configured(JsonMapper.builder()))
            .writer(result instanceof JsonLine ? new MinimalPrettyPrinter() : Json.printer())
            .writeValueAsString(result);
      }
      return mappers
          .computeIfAbsent(Format.YAML, _ -> yaml())
          .writeValueAsString(result)
          .stripTrailing();
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /// Every string is quoted: bare, one such as `0x1F`, `1e10` or `no` would be read as something
  /// else.
  private static ObjectMapper yaml() {
    return configured(
        YAMLMapper.builder()
            .disable(
                YAMLGenerator.Feature.WRITE_DOC_START_MARKER, YAMLGenerator.Feature.SPLIT_LINES)
            .enable(YAMLGenerator.Feature.INDENT_ARRAYS_WITH_INDICATOR));
  }

  private static ObjectMapper configured(MapperBuilder<?, ?> builder) {
    var always =
        JsonInclude.Value.construct(JsonInclude.Include.ALWAYS, JsonInclude.Include.ALWAYS);
    return builder
        // The shared one would remember plugins' classes for good.
        .typeFactory(com.fasterxml.jackson.databind.type.TypeFactory.createDefaultInstance())
        .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
        .enable(EnumFeature.WRITE_ENUMS_TO_LOWERCASE)
        .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
        .defaultPropertyInclusion(always.withValueInclusion(JsonInclude.Include.NON_NULL))
        // In these, null means something: added, or removed.
        .withConfigOverride(Change.class, override -> override.setInclude(always))
        .withConfigOverride(Conflict.class, override -> override.setInclude(always))
        .addModule(
            new SimpleModule()
                .addSerializer(Bytes.class, ToStringSerializer.instance)
                .addSerializer(Scalar.class, ToStringSerializer.instance)
                .addSerializer(Grid.class, new GridRows()))
        .build();
  }

  private static final class GridRows extends JsonSerializer<Grid> {
    @Override
    public void serialize(Grid grid, JsonGenerator out, SerializerProvider provider)
        throws IOException {
      int[] cells = grid.cells().toArray();
      out.writeStartArray();
      for (int y = 0; y < grid.height(); y++) {
        out.writeArray(cells, y * grid.width(), grid.width());
      }
      out.writeEndArray();
    }
  }
}
