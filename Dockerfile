FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH
ARG VERSION=dev
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH \
      go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /out/nurikabe ./cmd/nurikabe \
    && mkdir /out/data

# This base holds the certificates that sign-in needs, and no shell.
FROM gcr.io/distroless/static-debian13:nonroot
COPY --from=build /out/nurikabe /usr/local/bin/nurikabe
COPY --from=build --chown=65532:65532 /out/data /data
USER 65532:65532
WORKDIR /data
VOLUME /data
ENV NURIKABE_ADDR=:8080 NURIKABE_DATABASE=/data/nurikabe.db
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["nurikabe", "health"]
ENTRYPOINT ["nurikabe"]
CMD ["serve"]
