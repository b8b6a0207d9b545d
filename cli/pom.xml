<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.everypath</groupId>
    <artifactId>everypath-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>everypath-cli</artifactId>
  <description>The everypath command.</description>

  <properties>
    <!-- The launchers add the jars of ELK only for 'graph', and those of the MCP SDK only for the server and its evidence. -->
    <jars>${project.build.directory}/jars</jars>
    <layout.groups>org.eclipse,com.google</layout.groups>
    <server.artifacts>mcp-core,mcp-json-jackson2,reactor-core,reactive-streams,slf4j-api,slf4j-simple,json-schema-validator,itu,snakeyaml,jackson-annotations,jackson-databind,jackson-dataformat-yaml</server.artifacts>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.everypath</groupId>
      <artifactId>everypath-mcp</artifactId>
    </dependency>
    <dependency>
      <!-- javac warns when it cannot see an annotation that is on the processor. -->
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <!-- Lays out pictures. It is here alone, so that the library does not bring it. -->
      <groupId>org.eclipse.elk</groupId>
      <artifactId>org.eclipse.elk.alg.layered</artifactId>
    </dependency>
    <dependency>
      <!-- ELK needs it at run time, and does not say so. -->
      <groupId>org.eclipse.xtext</groupId>
      <artifactId>org.eclipse.xtext.xbase.lib</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.everypath</groupId>
      <artifactId>everypath-junit-extension-classes</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <!-- A jar of an earlier build would get onto the class path. -->
            <id>stale-jars</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>clean</goal>
            </goals>
            <configuration>
              <excludeDefaultDirectories>true</excludeDefaultDirectories>
              <filesets>
                <fileset>
                  <directory>${jars}</directory>
                </fileset>
              </filesets>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${jars}/core</outputDirectory>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <includeScope>runtime</includeScope>
        </configuration>
        <executions>
          <execution>
            <id>core</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${jars}/core</outputDirectory>
              <excludeGroupIds>${layout.groups}</excludeGroupIds>
              <excludeArtifactIds>${server.artifacts}</excludeArtifactIds>
            </configuration>
          </execution>
          <execution>
            <id>layout</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${jars}/layout</outputDirectory>
              <includeGroupIds>${layout.groups}</includeGroupIds>
            </configuration>
          </execution>
          <execution>
            <id>server</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${jars}/server</outputDirectory>
              <includeArtifactIds>${server.artifacts}</includeArtifactIds>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <!-- These tests start the server from the jars that users get. -->
            <id>packaged</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>**/*IT.java</includes>
              <systemPropertyVariables>
                <everypath.packaged>${jars}/core/*${path.separator}${jars}/server/*</everypath.packaged>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
