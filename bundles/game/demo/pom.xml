<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>z3ed</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>demo</artifactId>
  <description>An original demo ROM, and a tour of the main job.</description>

  <dependencies>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>graphics</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>palette</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>sprite</artifactId>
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
      <artifactId>message</artifactId>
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
