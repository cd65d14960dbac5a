<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>z3ed</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>template-lint</artifactId>
  <description>Holds the plugin template, which builds on its own, to this build's formatting and lint.</description>

  <dependencies>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>sprite</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>testkit</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <sourceDirectory>../../plugin-template/src/main/java</sourceDirectory>
    <testSourceDirectory>../../plugin-template/src/test/java</testSourceDirectory>
    <plugins>
      <!-- PluginTemplateIT runs its tests, as its author would. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
