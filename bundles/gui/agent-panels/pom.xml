<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>z3ed</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>agent-panels</artifactId>
  <description>Proposals and the chat, in the workbench.</description>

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
      <artifactId>chat</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
