<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>z3ed</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>graphics</artifactId>
  <description>Graphics sheets, Link's sprite, their image files, and the game's compression.</description>

  <dependencies>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>rom</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>palette</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
