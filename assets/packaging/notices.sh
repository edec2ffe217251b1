#!/usr/bin/env bash
# Prints the notices of the fonts and crates in a build for the target $1, or for this machine.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/../.."

declare -A first_with_text
heading() { printf '\n==== %s ====\n' "$1"; }

# Many crates have the same text, which is printed once.
print_text() {
    local sum name
    sum=$(tr -d '[:space:]' <"$1" | cksum)
    name="$2, $(basename "$1")"
    if [ -n "${first_with_text[$sum]:-}" ]; then
        echo "$(basename "$1"): as under ${first_with_text[$sum]}"
    else
        first_with_text[$sum]=$name
        printf '\n---- %s\n\n' "$name"
        cat "$1"
    fi
}

echo "Mazelens contains the fonts and Rust crates below, and Rust's standard library (MIT OR Apache-2.0)."
echo "Each crate's unchanged source is at https://crates.io, under its name and version."
heading "Inter (OFL-1.1)"
print_text assets/fonts/Inter-OFL.txt Inter
if [[ ${1:-} = *-windows-gnu ]]; then
    heading "The MinGW-w64 runtime"
    cat /usr/share/doc/mingw-w64-common/copyright
fi

crates=$(cargo tree --locked --edges normal,no-proc-macro --prefix none --format '{p}|{l}|{r}' ${1:+--target "$1"} |
    sed 's/ (\*)$//' | grep -v '^mazelens ' | sort -u)
while IFS='|' read -r crate licence home; do
    heading "$crate ($licence)"
    echo "$home"
    folders=("${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/"${crate/ v/-}")
    # egui's own fonts have their licences beside them.
    texts=$(find "${folders[0]}" -maxdepth 2 -type f -not -name '*.rs' \( -ipath "*/licen[cs]e*" -o -iname 'copying*' \
        -o -iname 'copyright*' -o -iname 'notice*' -o -iname 'unlicense' -o -path '*/fonts/*.txt' \) | sort)
    if [ -z "$texts" ]; then
        echo "It is published with no licence file. The terms are those of the licences named, by its authors:"
        sed -n '/^authors = /,/\]/p' "${folders[0]}/Cargo.toml"
        continue
    fi
    while read -r text; do print_text "$text" "$crate"; done <<<"$texts"
done <<<"$crates"
