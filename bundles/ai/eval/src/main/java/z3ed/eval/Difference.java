package z3ed.eval;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import z3ed.api.store.Json;

/// One thing that differs between two values of an entry. Unlike a [Change], it is the same however
/// it came about: lists of things have no order, and messages no line breaks.
///
/// @param at the entry and field; `+` or `-` marks an element that a list has gained or lost
/// @param facts such an element's fields; else `was` and `now`, with `index` or `x` and `y`
record Difference(String at, ObjectNode facts) {
  static List<Difference> between(String entry, JsonNode was, JsonNode now) {
    var found = new ArrayList<Difference>();
    compare(entry, was, now, found);
    return found;
  }

  private static void compare(String at, JsonNode was, JsonNode now, List<Difference> found) {
    if (was.equals(now)) {
      return;
    }
    JsonNode first = was.isEmpty() ? now.path(0) : was.path(0);
    if (was.isObject() || now.isObject()) {
      Stream.concat(was.propertyStream(), now.propertyStream())
          .map(Map.Entry::getKey)
          .distinct()
          .forEach(field -> compare(at + " " + field, was.path(field), now.path(field), found));
    } else if (first.isObject()) {
      lacking(was.valueStream().toList(), now.valueStream().toList())
          .forEach(gone -> found.add(new Difference(at + "-", (ObjectNode) gone)));
      lacking(now.valueStream().toList(), was.valueStream().toList())
          .forEach(added -> found.add(new Difference(at + "+", (ObjectNode) added)));
    } else if (first.isArray()) {
      for (int y = 0; y < Math.max(was.size(), now.size()); y++) {
        for (int x = 0; x < first.size(); x++) {
          value(
              at,
              Json.object().put("x", x).put("y", y),
              was.path(y).path(x),
              now.path(y).path(x),
              found);
        }
      }
    } else if (first.isValueNode()) {
      for (int i = 0; i < Math.max(was.size(), now.size()); i++) {
        value(at, Json.object().put("index", i), was.path(i), now.path(i), found);
      }
    } else {
      value(at, Json.object(), was, now, found);
    }
  }

  /// Those of `all` that `others` lacks, each as often as it does.
  static <T> List<T> lacking(List<T> all, List<T> others) {
    var left = new HashMap<T, Integer>();
    others.forEach(other -> left.merge(other, 1, Integer::sum));
    var lacking = new ArrayList<T>();
    for (T one : all) {
      if (left.merge(one, -1, Integer::sum) < 0) {
        lacking.add(one);
      }
    }
    return lacking;
  }

  private static void value(
      String at, ObjectNode place, JsonNode was, JsonNode now, List<Difference> found) {
    if (!was.equals(now) && !unbroken(was).equals(unbroken(now))) {
      found.add(new Difference(at, place.put("was", unbroken(was)).put("now", unbroken(now))));
    }
  }

  private static String unbroken(JsonNode value) {
    return value.asText().replaceAll("(\\[[123KV]]|\\s)+", " ").strip();
  }

  @Override
  public String toString() {
    return facts
        .propertyStream()
        .map(fact -> fact.getKey() + " " + fact.getValue().asText())
        .collect(joining(", ", at + " (", ")"));
  }
}
