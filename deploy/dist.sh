#!/usr/bin/env bash
# Builds an archive in dist/ for each SYSTEM/PROCESSOR that is named, and their checksums.
set -euo pipefail
cd "$(dirname "$0")/.."

version=${VERSION:-$(git describe --tags --always --dirty 2>/dev/null || echo dev)}
export CGO_ENABLED=0

# The licences of the libraries ask to go with the program.
notices() {
  {
    echo "Go $(go env GOROOT)"
    go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/nurikabe | sort -u
  } | while read -r module folder; do
    printf '\n===== %s =====\n\n' "$module"
    find "$folder" -maxdepth 1 -type f \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'notice*' \) -exec cat {} +
  done
}

rm -rf dist
for target; do
  export GOOS=${target%/*} GOARCH=${target#*/}
  name=nurikabe-$version-$GOOS-$GOARCH
  folder=dist/$name
  mkdir -p "$folder/deploy"
  go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$folder/" ./cmd/nurikabe
  cp -R README.md CHANGELOG.md LICENSE docs "$folder"
  cp deploy/{Caddyfile,nginx.conf,nurikabe.service} "$folder/deploy"
  notices >"$folder/NOTICES.txt"
  if [[ $GOOS == windows ]]; then
    (cd dist && zip -qr "$name.zip" "$name")
  else
    tar -C dist -czf "$folder.tar.gz" "$name"
  fi
  rm -r "$folder"
done

cd dist
if command -v sha256sum >/dev/null; then sha256sum nurikabe-*; else shasum -a 256 nurikabe-*; fi | tee SHA256SUMS
