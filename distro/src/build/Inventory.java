import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/// Joins the modules' bills of materials, cuts that down to what the distribution holds, and
/// gathers the licences that lie in its jars. Fails if a library ships that the bill or the notices
/// do not name.
///
/// Its arguments are the checkout, Maven's local repository, the distribution and a folder to fill.
void main(String[] args) throws IOException {
  Path repository = Path.of(args[1]);
  Path distribution = Path.of(args[2]);
  out = Path.of(args[3]);
  try (Stream<Path> files = Files.walk(distribution)) {
    for (Path jar :
        files.filter(file -> file.toString().matches(".*(?<!-sources)\\.jar")).toList()) {
      read(jar.getFileName().toString(), Files.readAllBytes(jar));
    }
  }
  Path own = Path.of(args[0], "distro/target/bom.json");
  if (!Files.exists(own)) {
    IO.println("warning: Maven makes no bill of materials offline, so the archives have none");
    return;
  }
  var bill = (ObjectNode) json.readTree(own.toFile());
  try (Stream<Path> others =
      Files.find(Path.of(args[0], "bundles"), 4, (file, _) -> file.endsWith("target/bom.json"))) {
    for (Path other : others.sorted().toList()) {
      join(bill, json.readTree(other.toFile()));
    }
  }
  String notices = Files.readString(distribution.resolve("THIRD-PARTY-NOTICES.md"));
  var absent = new HashSet<String>();
  var accounted = new HashSet<String>();
  for (JsonNode part : bill.get("components")) {
    String group = part.get("group").asText();
    String name = part.get("name").asText();
    String version = part.get("version").asText();
    if (group.equals("z3ed")) {
      if (!jars.contains(name + ".jar")) {
        absent.add(part.get("bom-ref").asText());
      }
      continue;
    }
    String file = name + "-" + version + ".jar";
    Path jar = repository.resolve(group.replace('.', '/'), name, version, file);
    List<String> its = classesIn(jar);
    // A library is a jar inside a bundle, or its classes lie loose in one of the jars.
    if (!jars.contains(file) && (its.isEmpty() || !looseClasses.containsAll(its))) {
      absent.add(part.get("bom-ref").asText());
    } else if (!notices.contains("`" + group + "`")) {
      throw new IllegalStateException("THIRD-PARTY-NOTICES.md does not name " + group);
    } else {
      accounted.addAll(its);
      ((ObjectNode) part).put("scope", "required");
    }
  }
  classes.removeIf(name -> name.startsWith("z3ed/") || accounted.contains(name));
  if (!classes.isEmpty()) {
    throw new IllegalStateException("no library in the bill has " + classes.first());
  }

  ((ArrayNode) bill.get("components"))
      .removeIf(part -> absent.contains(part.get("bom-ref").asText()));
  ((ArrayNode) bill.get("dependencies"))
      .removeIf(edge -> absent.contains(edge.get("ref").asText()));
  for (JsonNode needs : bill.findValues("dependsOn")) {
    ((ArrayNode) needs).removeIf(ref -> absent.contains(ref.asText()));
  }
  // Where a library's makers upload it says nothing about the library.
  for (JsonNode links : bill.findValues("externalReferences")) {
    ((ArrayNode) links).removeIf(link -> link.get("type").asText().startsWith("distribution"));
  }
  // The two bills differ, so they cannot share one.
  bill.remove("serialNumber");
  ((ObjectNode) bill.at("/metadata/component"))
      .put("name", "z3ed")
      .put("type", "application")
      .remove("description");
  write("any-system/sbom.cdx.json", bill);
  ((ArrayNode) bill.get("components"))
      .addObject()
      .put("type", "platform")
      .put("bom-ref", "runtime")
      .put("publisher", System.getProperty("java.vendor"))
      .put("name", "OpenJDK")
      .put("version", Runtime.version().toString())
      .putArray("licenses")
      .addObject()
      .put("expression", "GPL-2.0-only WITH Classpath-exception-2.0");
  write("with-runtime/sbom.cdx.json", bill);
}

static final Pattern LEGAL = Pattern.compile("(.*/)?[\\w-]*(LICENSE|NOTICE)(\\.(?!class)\\w+)?");

final ObjectMapper json = new ObjectMapper();
final Set<String> jars = new HashSet<>();
final SortedSet<String> classes = new TreeSet<>();
final Set<String> looseClasses = new HashSet<>();
Path out;

void join(ObjectNode bill, JsonNode other) {
  for (JsonNode part : other.get("components")) {
    var _ = entry(bill.withArray("components"), "bom-ref", part);
  }
  for (JsonNode edge : other.get("dependencies")) {
    ArrayNode needs = entry(bill.withArray("dependencies"), "ref", edge).withArray("dependsOn");
    for (JsonNode ref : edge.path("dependsOn")) {
      if (needs.valueStream().noneMatch(ref::equals)) {
        needs.add(ref);
      }
    }
  }
}

/// The one in `list` with the `key` of `like`, which is added if there is none.
JsonNode entry(ArrayNode list, String key, JsonNode like) {
  for (JsonNode known : list) {
    if (known.get(key).equals(like.get(key))) {
      return known;
    }
  }
  list.add(like);
  return like;
}

void read(String jar, byte[] content) throws IOException {
  jars.add(jar);
  boolean nested = jar.matches(".*-\\d.*");
  try (var zip = new ZipInputStream(new ByteArrayInputStream(content))) {
    for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
      String name = entry.getName();
      if (name.endsWith(".jar")) {
        read(name, zip.readAllBytes());
      } else if (LEGAL.matcher(name).matches()) {
        write(
            "licenses/" + jar.replace(".jar", "/") + name.replace("META-INF/", ""),
            zip.readAllBytes());
      } else if (isClass(name)) {
        classes.add(name);
        if (!nested) {
          looseClasses.add(name);
        }
      }
    }
  }
}

/// Maven has fetched only the jars that the build used.
List<String> classesIn(Path jar) throws IOException {
  if (!Files.exists(jar)) {
    return List.of();
  }
  try (var zip = new ZipFile(jar.toFile())) {
    return zip.stream().map(ZipEntry::getName).filter(this::isClass).toList();
  }
}

boolean isClass(String name) {
  return name.endsWith(".class") && !name.endsWith("-info.class");
}

void write(String name, JsonNode bill) throws IOException {
  write(name, json.writerWithDefaultPrettyPrinter().writeValueAsBytes(bill));
}

void write(String name, byte[] content) throws IOException {
  Files.createDirectories(out.resolve(name).getParent());
  Files.write(out.resolve(name), content);
}
