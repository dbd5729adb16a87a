<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.ocs4j</groupId>
    <artifactId>ocs4j-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>ocs4j-benchmarks</artifactId>
  <name>ocs4j-benchmarks</name>
  <description>JMH benchmarks of the chipset and the GEL layer.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-machine</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-gels</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
  </dependencies>
</project>
