import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;

/// Gives the Java 5 classes of a jar the stack maps of Java 8, without which the JVM's cache leaves
/// them out. Their code stays as it is.
void main(String[] args) throws IOException {
  Path jar = Path.of(args[0]);
  try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()});
      FileSystem zip = FileSystems.newFileSystem(jar);
      Stream<Path> files = Files.walk(zip.getPath("/"))) {
    var classes =
        ClassFile.of(
            ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
            ClassFile.ClassHierarchyResolverOption.of(
                ClassHierarchyResolver.ofResourceParsing(loader).cached()));
    var java8 = ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0);
    ClassTransform stamp = (out, part) -> out.with(part instanceof ClassFileVersion ? java8 : part);
    ClassTransform mapStacks = ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL);
    for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
      var old = classes.parse(file);
      if (old.majorVersion() < ClassFile.JAVA_6_VERSION) {
        Files.write(file, classes.transformClass(old, stamp.andThen(mapStacks)));
      }
    }
  }
}
