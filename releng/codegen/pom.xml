<?xml version="1.0" encoding="UTF-8"?>
<!-- Runs EMF's generator without an IDE. EMF's own version ranges reach bytecode newer than Java 17, so every
     dependency is pinned and nothing is transitive. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.voxdrag</groupId>
  <artifactId>codegen</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>

  <build>
    <defaultGoal>initialize</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals><goal>copy</goal></goals>
            <configuration>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <stripVersion>true</stripVersion>
              <artifactItems>
                <artifactItem><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.codegen.ecore</artifactId><version>2.44.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.codegen</artifactId><version>2.27.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.common</artifactId><version>2.44.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore</artifactId><version>2.41.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.ecore.xmi</artifactId><version>2.39.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.emf</groupId><artifactId>org.eclipse.emf.edit</artifactId><version>2.23.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.jdt</groupId><artifactId>org.eclipse.jdt.core</artifactId><version>3.44.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.jdt</groupId><artifactId>ecj</artifactId><version>3.44.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.resources</artifactId><version>3.23.100</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.runtime</artifactId><version>3.34.100</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.jobs</artifactId><version>3.15.700</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.core.contenttype</artifactId><version>3.9.800</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.common</artifactId><version>3.20.300</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.registry</artifactId><version>3.12.600</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.equinox.preferences</artifactId><version>3.12.100</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.osgi</artifactId><version>3.24.0</version></artifactItem>
                <artifactItem><groupId>org.eclipse.platform</groupId><artifactId>org.eclipse.text</artifactId><version>3.14.500</version></artifactItem>
                <artifactItem><groupId>org.osgi</groupId><artifactId>org.osgi.service.prefs</artifactId><version>1.1.2</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
