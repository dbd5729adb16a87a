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

  <artifactId>ocs4j-regression</artifactId>
  <name>ocs4j-regression</name>
  <description>Frame dumps, references, comparison, explanation and reports.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-machine</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-files</artifactId>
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
</project>
