/// Joins the component descriptors of each bundle in a folder into one file, as Declarative
/// Services makes a new XML parser for each file at every start. A command's stays apart, since its
/// file's name is how the dispatcher knows it for a component.
void main(String[] args) throws IOException {
  try (DirectoryStream<Path> jars = Files.newDirectoryStream(Path.of(args[0]), "*.jar")) {
    for (Path jar : jars) {
      try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("compressionMethod", "STORED"))) {
        join(zip);
      }
    }
  }
}

void join(FileSystem bundle) throws IOException {
  Path manifestFile = bundle.getPath(JarFile.MANIFEST_NAME);
  var manifest = new Manifest(new ByteArrayInputStream(Files.readAllBytes(manifestFile)));
  String listed = manifest.getMainAttributes().getValue("Service-Component");
  if (listed == null) {
    return;
  }
  var names = new ArrayList<>(List.of("OSGI-INF/components.xml"));
  var joined = new StringBuilder();
  for (String name : listed.split(",", -1)) {
    String xml = Files.readString(bundle.getPath(name));
    if (xml.contains("z3ed.api.command.CommandHandler")) {
      names.add(name);
    } else {
      joined.append(xml.replaceFirst("<\\?xml.*?\\?>", ""));
      Files.delete(bundle.getPath(name));
    }
  }
  Files.writeString(bundle.getPath(names.getFirst()), "<components>" + joined + "</components>");
  manifest.getMainAttributes().putValue("Service-Component", String.join(",", names));
  try (OutputStream out = Files.newOutputStream(manifestFile)) {
    manifest.write(out);
  }
}
