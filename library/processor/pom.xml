<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.everypath</groupId>
    <artifactId>everypath-library</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>everypath-processor</artifactId>
  <description>The annotation processor, which generates a state space for each @Model class.</description>

  <properties>
    <module.name>dev.everypath.processor</module.name>
    <own.classes>everypath-processor-classes</own.classes>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.everypath</groupId>
      <artifactId>everypath-dsl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.everypath</groupId>
      <artifactId>everypath-processor-classes</artifactId>
    </dependency>
    <dependency>
      <!-- Javadoc reads an annotation that is on the processor. -->
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <artifactSet>
            <includes>
              <include>dev.everypath:everypath-processor-classes</include>
              <include>com.palantir.javapoet:*</include>
            </includes>
          </artifactSet>
          <relocations>
            <relocation>
              <pattern>com.palantir.javapoet</pattern>
              <shadedPattern>dev.everypath.processor.internal.javapoet</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
