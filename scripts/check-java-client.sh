#!/usr/bin/env bash
# Generates a Java client from openapi.json, compiles it, and plays a game through it: scripts/check-java-client.sh URL
# It needs a JDK, and these Debian packages:
#   libresteasy3.0-java libjackson2-jaxrs-providers-java libjaxrs-api-java
set -euo pipefail
cd "$(dirname "$0")/.."
url=${1:?Give the URL of a running Umpire}
work=.tools/java-client
generator=@openapi-generator-plus/java-jaxrs-client-generator

rm -rf "$work/source" "$work/classes"
npm install --silent --ignore-scripts --prefix "$work" openapi-generator-plus@2.22.0 "$generator@5.0.0"
(cd "$work" && npx openapi-generator-plus -o source -g "$generator" ../../openapi.json)

# The annotations for Swagger and Bean Validation play no part in a call, and Debian does not have them.
find "$work/source" -name '*.java' -exec perl -0pi -e \
  's/\@(?:io\.swagger|javax\.validation)[\w.]+(\((?:"(?:[^"\\]|\\.)*+"|[^()"]++|(?1))*+\))?//g' {} +

jars=$(printf '/usr/share/java/%s.jar:' resteasy-{client,jaxrs} jaxrs-api jaxb-api jakarta-activation \
  jackson-{annotations,core,databind,jaxrs-base,jaxrs-json-provider} geronimo-annotation-1.3-spec jboss-logging \
  http{client,core} commons-{io,logging,codec})
javac -nowarn -cp "$jars" -sourcepath "$work/source" -d "$work/classes" scripts/JavaClient.java \
  "$work"/source/com/example/model/*.java
java -cp "$jars$work/classes" JavaClient "$url"
