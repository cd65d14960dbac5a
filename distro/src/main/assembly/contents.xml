<?xml version="1.0" encoding="UTF-8"?>
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/z3ed</directory>
      <outputDirectory>.</outputDirectory>
      <useDefaultExcludes>false</useDefaultExcludes>
      <excludes>
        <!-- It fits only this machine. -->
        <exclude>lib/*.aot</exclude>
        <exclude>bin/z3ed</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/packaging/licenses</directory>
      <outputDirectory>licenses</outputDirectory>
    </fileSet>
  </fileSets>
  <files>
    <!-- Windows keeps no such mark on the file itself. -->
    <file>
      <source>${project.build.directory}/z3ed/bin/z3ed</source>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </file>
  </files>
</component>
