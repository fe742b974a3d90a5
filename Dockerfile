# Any image with Go, a shell and CA certificates can build.
ARG BUILDER=golang:1.26

# Go compiles for another processor by itself, so the builder needs no emulator.
FROM --platform=$BUILDPLATFORM ${BUILDER} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=""
ARG TARGETARCH
RUN CGO_ENABLED=0 GOARCH=${TARGETARCH} GOARM=6 go build -trimpath -ldflags="-s -w -X main.stamp=${VERSION}" -o /out/root/warpdealer ./cmd/warpdealer
# The final image has no shell to make its folders with.
RUN mkdir -m 1777 /out/root/tmp && mkdir /out/data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /out/root/ /
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV WARPDEALER_DB=/data/warpdealer.db WARPDEALER_LISTEN=127.0.0.1:8080
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["/warpdealer", "health"]
ENTRYPOINT ["/warpdealer"]
CMD ["run"]
