package z3ed.agent;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import z3ed.api.Numbers;
import z3ed.api.UserError;
import z3ed.api.ai.Tool;

/// Long results, given out a page at a time.
final class Pages {
  static final Tool READ_MORE =
      Tool.of(
          "read_more",
          "Read another page of a long result.",
          List.of(
              new Tool.Parameter("result", "integer", true, "The result's number."),
              new Tool.Parameter("page", "integer", true, "From 1.")));

  private static final int KEPT = 20;

  private final int size;
  private final TreeMap<Integer, List<String>> results = new TreeMap<>();

  /// `size` is in characters.
  Pages(int size) {
    this.size = size;
  }

  boolean fits(String text) {
    return text.length() <= size;
  }

  /// All of `text`, or its first page and how to get the rest.
  String first(String text) {
    if (fits(text)) {
      return text;
    }
    var pages = new ArrayList<String>();
    for (int start = 0, end; start < text.length(); start = end) {
      end = Math.min(start + size, text.length());
      int line = text.lastIndexOf('\n', end - 1) + 1;
      end =
          end < text.length() && line > start
              ? line
              : end
                  - (Character.isHighSurrogate(text.charAt(end - 1)) && end < text.length()
                      ? 1
                      : 0);
      pages.add(text.substring(start, end));
    }
    int number = results.isEmpty() ? 1 : results.lastKey() + 1;
    results.put(number, pages);
    results.headMap(number - KEPT, true).clear();
    return page(number, 1);
  }

  String read(JsonNode arguments) {
    return page(arguments.path("result").asInt(), arguments.path("page").asInt());
  }

  private String page(int result, int page) {
    List<String> pages = results.get(result);
    if (pages == null) {
      throw UserError.usage("result %d is not kept".formatted(result))
          .hint("run its command again");
    }
    String text = pages.get(Numbers.within("the page", page, 1, pages.size()) - 1).stripTrailing();
    return "%s\n[page %d of %d%s]"
        .formatted(
            text,
            page,
            pages.size(),
            page == pages.size()
                ? ""
                : "; read_more {\"result\": %d, \"page\": %d} goes on".formatted(result, page + 1));
  }
}
