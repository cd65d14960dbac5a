<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>z3ed</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>harness</artifactId>
  <description>Operates the workbench for agents and tests, whatever the transport.</description>

  <dependencies>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>workbench</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>agent</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>overworld</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>dungeon</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>sprite</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
