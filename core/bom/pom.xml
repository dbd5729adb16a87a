<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent, so that importing this brings in no other library's version. -->
  <groupId>io.github.ocs4j</groupId>
  <artifactId>ocs4j-bom</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <name>ocs4j-bom</name>
  <description>The versions of the ocs4j libraries.</description>
  <url>https://github.com/ocs4j/ocs4j</url>

  <licenses>
    <license>
      <name>MIT</name>
      <url>https://opensource.org/license/mit</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The ocs4j contributors</name>
      <url>https://github.com/ocs4j</url>
    </developer>
  </developers>

  <scm>
    <connection>scm:git:https://github.com/ocs4j/ocs4j.git</connection>
    <developerConnection>scm:git:ssh://git@github.com/ocs4j/ocs4j.git</developerConnection>
    <url>https://github.com/ocs4j/ocs4j</url>
  </scm>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-files</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-chipset</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-gels</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-assets</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-machine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-regression</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-junit</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.ocs4j</groupId>
        <artifactId>ocs4j-viewer</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <!-- So that "mvn spotless:apply" finds the plugin in every module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.sonatype.central</groupId>
            <artifactId>central-publishing-maven-plugin</artifactId>
            <version>0.9.0</version>
            <extensions>true</extensions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
