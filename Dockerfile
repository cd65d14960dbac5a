# The collaboration server; see docs/reference/server.md. UNTESTED: no Docker engine has built or run this.
FROM eclipse-temurin:25-jdk AS build
RUN apt-get update && apt-get install -y --no-install-recommends maven
WORKDIR /src
COPY . .
RUN ./mvnw --batch-mode --quiet -Dquick package

FROM eclipse-temurin:25-jre
RUN useradd --system --home-dir /data z3ed && install -d -o z3ed /data
COPY --from=build /src/distro/target/z3ed /opt/z3ed
ENV PATH=/opt/z3ed/bin:$PATH YAZE_APP_DATA_DIR=/data Z3ED_DAEMON=off PORT=8765
USER z3ed
WORKDIR /data
VOLUME /data
EXPOSE 8765
# The image has no curl. Under the server's own TLS, replace this check.
HEALTHCHECK --start-period=20s CMD ["bash", "-c", \
  "exec 3<>/dev/tcp/127.0.0.1/$PORT && printf 'GET /health HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200 '"]
# The launcher becomes the JVM, which so gets the SIGTERM of `docker stop`.
ENTRYPOINT ["z3ed", "collab", "start", "--bind", "0.0.0.0"]
