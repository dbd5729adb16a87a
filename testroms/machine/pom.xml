<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.ocs4j</groupId>
    <artifactId>ocs4j-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>ocs4j-machine</artifactId>
  <name>ocs4j-machine</name>
  <description>A reference A500 host: 68000, CIAs, floppy drive and program loading.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-chipset</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-gels</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Escape analysis would hide allocations from the tests that forbid them. -->
          <argLine>-XX:+UseSerialGC -XX:-DoEscapeAnalysis</argLine>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
