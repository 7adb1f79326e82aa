<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.voxdrag</groupId>
    <artifactId>tests</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>org.voxdrag.product.tests</artifactId>
  <packaging>eclipse-test-plugin</packaging>

  <!-- Each class has folders of its own, so they can run side by side. -->
  <properties>
    <tests.parallel>true</tests.parallel>
  </properties>

  <!-- The tests run the built product, so they wait for it where modules are built side by side. -->
  <dependencies>
    <dependency>
      <groupId>org.voxdrag</groupId>
      <artifactId>org.voxdrag.product</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
