<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>grundy</groupId>
    <artifactId>grundy-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>grundy-bench</artifactId>
  <description>Whole-process benchmarks.</description>
</project>
