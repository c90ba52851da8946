# Build from the repository's root: docker build -f docker/Dockerfile -t hexfleet .
FROM node:24-bookworm-slim AS build
RUN apt-get update \
  && apt-get install -y --no-install-recommends maven openjdk-17-jdk-headless \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2 --mount=type=cache,target=/root/.npm \
  mvn -B -ntp -Dmaven.test.skip -DskipTests package

FROM debian:bookworm-slim
RUN apt-get update \
  && apt-get install -y --no-install-recommends curl openjdk-17-jre-headless \
  && rm -rf /var/lib/apt/lists/* \
  && groupadd --gid 10001 hexfleet \
  && useradd --uid 10001 --gid 10001 --home-dir /nonexistent --shell /usr/sbin/nologin hexfleet \
  && install -d -o hexfleet -g hexfleet -m 700 /data /backups \
  && printf '#!/bin/sh\nexec java -XX:Flags=/opt/jvm.flags -XX:TrimNativeHeapInterval=5000 -XX:+ExitOnOutOfMemoryError -jar /opt/hexfleet.jar "$@"\n' \
    >/usr/local/bin/hexfleet \
  && chmod 755 /usr/local/bin/hexfleet
COPY --from=build /src/server/app/target/hexfleet.jar /opt/hexfleet.jar
COPY scripts/jvm.flags /opt/jvm.flags

# Without a UTF-8 locale, Java 17 garbles a name such as "Zoë" in an argument.
ENV LANG=C.UTF-8 HEXFLEET_DATA=/data HEXFLEET_BIND=0.0.0.0 HEXFLEET_PORT=8080
USER 10001:10001
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
  CMD curl -fsS --noproxy '*' "http://127.0.0.1:$HEXFLEET_PORT/healthz" || exit 1
CMD ["hexfleet", "serve"]
