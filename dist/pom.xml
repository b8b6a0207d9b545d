<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.everypath</groupId>
    <artifactId>everypath-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>everypath</artifactId>
  <description>The everypath command, as an archive to unpack.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <release.folder>${project.build.directory}/release</release.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.everypath</groupId>
      <artifactId>everypath-cli</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>completion</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>dev.everypath.cli.internal.Completion</mainClass>
              <arguments>
                <argument>${project.build.directory}/completion/everypath.bash</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.cyclonedx</groupId>
        <artifactId>cyclonedx-maven-plugin</artifactId>
        <version>2.9.3</version>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>makeBom</goal>
            </goals>
            <configuration>
              <projectType>application</projectType>
              <includeProvidedScope>false</includeProvidedScope>
              <outputFormat>json</outputFormat>
              <outputDirectory>${release.folder}</outputDirectory>
              <outputName>${project.build.finalName}.cdx</outputName>
              <skipAttach>true</skipAttach>
              <skipNotDeployed>false</skipNotDeployed>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.8.0</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/assembly/archive.xml</descriptor>
              </descriptors>
              <outputDirectory>${release.folder}</outputDirectory>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>gnu</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>sums</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="sums" location="${project.build.directory}/sums"/>
                <delete dir="${sums}"/>
                <copy todir="${release.folder}" flatten="true" overwrite="true">
                  <fileset dir="../library" includes="*/target/everypath-*-${project.version}*.jar"/>
                </copy>
                <checksum algorithm="SHA-256" format="MD5SUM" todir="${sums}">
                  <fileset dir="${release.folder}" includes="everypath-*${project.version}*"/>
                </checksum>
                <concat destfile="${release.folder}/SHA256SUMS">
                  <sort>
                    <fileset dir="${sums}"/>
                  </sort>
                </concat>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>packaged</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>**/*IT.java</includes>
              <argLine>-Deverypath.version=${project.version} -Deverypath.offline=${settings.offline}</argLine>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
