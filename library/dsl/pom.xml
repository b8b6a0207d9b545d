<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.everypath</groupId>
    <artifactId>everypath-library</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>everypath-dsl</artifactId>
  <description>Everypath for an application: the annotations, the fluent API, the readers and the searches.</description>

  <properties>
    <module.name>dev.everypath.dsl</module.name>
    <own.classes>everypath-engine,everypath-frontends,everypath-dsl-classes</own.classes>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.everypath</groupId>
      <artifactId>everypath-dsl-classes</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <configuration>
          <artifactSet>
            <includes>
              <include>dev.everypath:everypath-engine</include>
              <include>dev.everypath:everypath-frontends</include>
              <include>dev.everypath:everypath-dsl-classes</include>
              <include>org.ow2.asm:*</include>
              <include>org.antlr:*</include>
              <include>com.fasterxml.jackson.core:*</include>
            </includes>
          </artifactSet>
          <relocations>
            <relocation>
              <pattern>org.objectweb.asm</pattern>
              <shadedPattern>dev.everypath.internal.asm</shadedPattern>
            </relocation>
            <relocation>
              <pattern>org.antlr.v4</pattern>
              <shadedPattern>dev.everypath.internal.antlr</shadedPattern>
            </relocation>
            <relocation>
              <pattern>com.fasterxml.jackson</pattern>
              <shadedPattern>dev.everypath.internal.jackson</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
