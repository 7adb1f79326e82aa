<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.voxdrag</groupId>
    <artifactId>voxdrag</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>benchmarks</artifactId>

  <properties>
    <jmh.version>1.37</jmh.version>
  </properties>

  <dependencies>
    <dependency><groupId>org.voxdrag</groupId><artifactId>org.voxdrag.base</artifactId><version>0.1.0</version></dependency>
    <dependency><groupId>org.voxdrag</groupId><artifactId>org.voxdrag.geometry</artifactId><version>0.1.0</version></dependency>
    <dependency><groupId>org.voxdrag</groupId><artifactId>org.voxdrag.aero</artifactId><version>0.1.0</version></dependency>
    <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.annotation</artifactId><version>2.4.100</version></dependency>
    <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-core</artifactId><version>${jmh.version}</version></dependency>
  </dependencies>

  <build>
    <sourceDirectory>src</sourceDirectory>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
        <configuration>
          <release>17</release>
          <failOnWarning>true</failOnWarning>
          <compilerArgs><arg>-Xlint:rawtypes,unchecked</arg></compilerArgs>
          <annotationProcessorPaths>
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <includeScope>runtime</includeScope>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
