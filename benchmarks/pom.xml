<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.voxdrag</groupId>
    <artifactId>voxdrag</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>benchmarks</artifactId>
  <packaging>pom</packaging>
  <description>Fetches JMH and the peers. The benchmark script compiles the sources against the built product.</description>

  <dependencies>
    <dependency><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.annotation</artifactId><version>2.4.100</version></dependency>
    <dependency><groupId>org.openjdk.jmh</groupId><artifactId>jmh-generator-annprocess</artifactId><version>1.37</version></dependency>
    <dependency><groupId>de.fabmax</groupId><artifactId>physx-jni</artifactId><version>2.4.1</version></dependency>
    <dependency><groupId>de.fabmax</groupId><artifactId>physx-jni</artifactId><version>2.4.1</version><classifier>natives-linux</classifier></dependency>
    <dependency><groupId>com.github.stephengold</groupId><artifactId>jolt-jni-Linux64</artifactId><version>0.9.9</version></dependency>
    <dependency><groupId>com.github.stephengold</groupId><artifactId>jolt-jni-Linux64</artifactId><version>0.9.9</version><classifier>ReleaseSp</classifier></dependency>
    <dependency><groupId>com.github.stephengold</groupId><artifactId>Libbulletjme-Linux64</artifactId><version>22.0.1</version></dependency>
    <dependency><groupId>com.github.stephengold</groupId><artifactId>Libbulletjme-Linux64</artifactId><version>22.0.1</version><classifier>SpRelease</classifier></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
