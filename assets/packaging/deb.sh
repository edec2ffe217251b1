#!/usr/bin/env bash
# Makes the Debian package in target/packages. Needs cargo-deb.
set -euo pipefail
cd "$(dirname "$0")/../.."

cargo build --release --locked
mkdir -p target/packages
assets/packaging/notices.sh >target/packages/NOTICES.txt
cargo deb --no-build --output target/packages/
