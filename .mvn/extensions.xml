<?xml version="1.0" encoding="UTF-8"?>
<extensions>
  <!-- Derives a module's POM from its manifest, so that most bundles need none. -->
  <extension>
    <groupId>org.eclipse.tycho</groupId>
    <artifactId>tycho-build</artifactId>
    <version>4.0.13</version>
  </extension>
</extensions>
