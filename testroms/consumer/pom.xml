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

  <artifactId>ocs4j-consumer</artifactId>
  <packaging>pom</packaging>
  <name>ocs4j-consumer</name>
  <description>Builds a separate project against the installed libraries, and runs the README's examples.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <skipTests>false</skipTests>
    <invoker.skip>${skipTests}</invoker.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-bom</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
    </dependency>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-assets</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.ocs4j</groupId>
      <artifactId>ocs4j-junit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/it/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.9.1</version>
        <configuration>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <localRepositoryPath>${project.build.directory}/repository</localRepositoryPath>
          <settingsFile>src/it/settings.xml</settingsFile>
          <mergeUserSettings>true</mergeUserSettings>
          <mavenOpts>-XX:TieredStopAtLevel=1</mavenOpts>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <goals>
            <goal>test</goal>
          </goals>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>run</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
