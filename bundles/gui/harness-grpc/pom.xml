<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>z3ed</groupId>
    <artifactId>parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>harness-grpc</artifactId>
  <description>The harness over gRPC.</description>

  <properties>
    <grpc.version>1.84.0</grpc.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>z3ed</groupId>
      <artifactId>api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- These, and what they bring, are inside the bundle: see bnd.bnd. Of gRPC's transports,
         this one starts soonest, and it needs no threads but those that it is given. -->
    <dependency>
      <groupId>io.grpc</groupId>
      <artifactId>grpc-okhttp</artifactId>
      <version>${grpc.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.grpc</groupId>
      <artifactId>grpc-services</artifactId>
      <version>${grpc.version}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- Reflection needs neither. -->
        <exclusion>
          <groupId>com.google.protobuf</groupId>
          <artifactId>protobuf-java-util</artifactId>
        </exclusion>
        <exclusion>
          <groupId>com.google.api.grpc</groupId>
          <artifactId>proto-google-common-protos</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>${project.build.directory}/generated-resources</directory>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-XX:+UseSerialGC --sun-misc-unsafe-memory-access=allow</argLine>
        </configuration>
      </plugin>
      <!-- Messages are translated by their descriptors, so no code is generated. -->
      <plugin>
        <groupId>io.github.ascopes</groupId>
        <artifactId>protobuf-maven-plugin</artifactId>
        <version>3.10.3</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <protocVersion>4.36.2</protocVersion>
              <javaEnabled>false</javaEnabled>
              <ignoreProjectDependencies>true</ignoreProjectDependencies>
              <embedSourcesInClassOutputs>false</embedSourcesInClassOutputs>
              <outputDescriptorFile>${project.build.directory}/generated-resources/z3ed/grpc/schema.binpb</outputDescriptorFile>
              <outputDescriptorIncludeSourceInfo>true</outputDescriptorIncludeSourceInfo>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.cyclonedx</groupId>
        <artifactId>cyclonedx-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
