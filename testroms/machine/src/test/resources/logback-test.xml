<configuration>
  <!-- With no configuration, Logback would print every system call. -->
  <root level="OFF"/>
</configuration>
