FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETARCH VERSION=dev
RUN CGO_ENABLED=0 GOARCH=$TARGETARCH go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/image/arcade ./cmd/arcade
RUN bash deploy/notices >/out/image/NOTICES.txt
# The certificates are for a PostgreSQL server that is reached over TLS.
RUN install -D -m 644 /etc/ssl/certs/ca-certificates.crt /out/image/etc/ssl/certs/ca-certificates.crt
# A new volume takes its owner from the folder that it covers.
RUN mkdir -p /out/state/data /out/state/hostkeys /out/state/tmp

FROM scratch
COPY --from=build /out/image/ /
COPY --from=build --chown=65532:65532 /out/state/ /
USER 65532:65532
# With this PATH, "docker exec CONTAINER arcade …" finds the program.
ENV PATH=/ ARCADE_DATA=/data ARCADE_HOST_KEYS=/hostkeys ARCADE_METRICS=127.0.0.1:9090
VOLUME ["/data", "/hostkeys"]
EXPOSE 2222
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s CMD ["/arcade", "health"]
ENTRYPOINT ["/arcade"]
CMD ["serve"]
