<configuration>
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>ocs4j: %level %logger{0}: %message%n</pattern>
    </encoder>
  </appender>
  <root level="${OCS4J_LOG:-warn}">
    <appender-ref ref="stderr" />
  </root>
</configuration>
