<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- Projects that declare a JUnit of their own, before ocs4j-junit and after it. -->
  <groupId>example</groupId>
  <artifactId>own-junit</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <modules>
    <module>before</module>
    <module>after</module>
  </modules>

  <properties>
    <ocs4j>@project.version@</ocs4j>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <build>
    <testSourceDirectory>../src/test/java</testSourceDirectory>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <argLine>-XX:TieredStopAtLevel=1</argLine>
            <failIfNoTests>true</failIfNoTests>
            <systemPropertyVariables>
              <wanted>${junit}</wanted>
              <ocs4j.record>true</ocs4j.record>
            </systemPropertyVariables>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
