<?xml version="1.0" encoding="UTF-8"?>
<!-- Maven builds nothing here. It fetches these jars for build.sh, and with -Ptests for check.sh. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>lcd.snake</groupId>
  <artifactId>jars</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <!-- Android 15's classes, to compile against. -->
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <version>15-robolectric-13954326</version>
    </dependency>
    <!-- Turns Java's class files into Android's. -->
    <dependency>
      <groupId>com.jakewharton.android.repackaged</groupId>
      <artifactId>dalvik-dx</artifactId>
      <version>16.0.1</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <configuration>
          <!-- Android 8 and 15 as Robolectric runs them, for dependency:copy. -->
          <artifactItems>
            <artifactItem>
              <groupId>org.robolectric</groupId>
              <artifactId>android-all-instrumented</artifactId>
              <version>8.0.0_r4-robolectric-r1-i7</version>
            </artifactItem>
            <artifactItem>
              <groupId>org.robolectric</groupId>
              <artifactId>android-all-instrumented</artifactId>
              <version>15-robolectric-13954326-i7</version>
            </artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>tests</id>
      <dependencies>
        <dependency>
          <groupId>org.robolectric</groupId>
          <artifactId>robolectric</artifactId>
          <version>4.16.1</version>
        </dependency>
        <dependency>
          <groupId>junit</groupId>
          <artifactId>junit</artifactId>
          <version>4.13.2</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
