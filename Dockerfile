FROM docker.io/library/rust:1.95-bookworm AS build
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/usr/local/cargo/registry \
    --mount=type=cache,target=/src/target \
    cargo build --release --locked && cp target/release/werera /werera

FROM docker.io/library/debian:bookworm-slim
# Matrix's homeserver is checked against the system's certificates.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/LICENSE /src/fonts/OFL.txt /usr/share/doc/werera/
COPY --from=build /werera /usr/local/bin/werera
RUN install -d -o 10001 -g 10001 -m 700 /data
USER 10001:10001
# The database and the Matrix session are kept in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["werera"]
