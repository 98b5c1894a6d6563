<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.azar</groupId>
    <artifactId>azar</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>rules-core</artifactId>
  <description>Decides: states, actions, events, steps, bots and laws. No I/O, clock or threads.</description>

  <properties>
    <module.name>dev.azar.core</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.pcollections</groupId>
      <artifactId>pcollections</artifactId>
      <version>5.0.0</version>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>release</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-enforcer-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>enforce</goal>
                </goals>
                <configuration>
                  <rules>
                    <bannedDependencies>
                      <message>rules-core brings only Guava, PCollections and annotations.</message>
                      <excludes>
                        <exclude>*:*:*:*:compile</exclude>
                        <exclude>*:*:*:*:runtime</exclude>
                      </excludes>
                      <includes>
                        <include>com.google.guava</include>
                        <include>org.pcollections</include>
                        <include>org.jspecify</include>
                        <include>com.google.errorprone:error_prone_annotations</include>
                        <include>com.google.j2objc:j2objc-annotations</include>
                      </includes>
                    </bannedDependencies>
                  </rules>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
