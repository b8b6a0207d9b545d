<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.everypath</groupId>
    <artifactId>everypath-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>everypath-junit-extension-classes</artifactId>
  <description>@ModelCheck tests and AssertJ assertions.</description>

  <properties>
    <junit6.version>6.1.3</junit6.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.everypath</groupId>
      <artifactId>everypath-dsl-classes</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>compile</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.everypath</groupId>
      <artifactId>everypath-processor-classes</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.everypath</groupId>
              <artifactId>everypath-processor-classes</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Surefire cannot start several JVMs on a JUnit that only an execution brings. -->
          <forkCount>1</forkCount>
          <systemPropertyVariables>
            <expected.junit>5</expected.junit>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <!-- The same class files once more on JUnit 6, as its users get them. -->
          <execution>
            <id>junit-6</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <reportNameSuffix>junit-6</reportNameSuffix>
              <systemPropertyVariables>
                <expected.junit>6</expected.junit>
              </systemPropertyVariables>
              <classpathDependencyExcludes>
                <exclude>org.junit.jupiter:*</exclude>
                <exclude>org.junit.platform:*</exclude>
              </classpathDependencyExcludes>
              <additionalClasspathDependencies>
                <dependency>
                  <groupId>org.junit.jupiter</groupId>
                  <artifactId>junit-jupiter</artifactId>
                  <version>${junit6.version}</version>
                </dependency>
                <dependency>
                  <groupId>org.junit.platform</groupId>
                  <artifactId>junit-platform-testkit</artifactId>
                  <version>${junit6.version}</version>
                </dependency>
              </additionalClasspathDependencies>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
