# Sourced. Makes `cargo --target "$windows"` work, with what it needs kept in "$windows_dir".

windows=x86_64-pc-windows-gnu
windows_dir=$PWD/target/windows
for_windows=(--locked --target "$windows" --target-dir "$windows_dir")
programs=$windows_dir/programs

# Where rustup cannot fetch the target, its standard library is compiled from conda-forge's copy of the source.
build_standard_library() {
    local into=$1/lib/rustlib/$windows/lib work=$windows_dir/std
    micromamba create --yes --quiet --prefix "$work/source" --channel conda-forge \
        "rust-src=$(rustc --version | cut -d' ' -f2)"
    local library=$work/source/lib/rustlib/src/rust/library
    RUSTC_BOOTSTRAP=1 __CARGO_DEFAULT_LIB_METADATA=own-std CARGO_PROFILE_RELEASE_DEBUG=0 \
        RUSTFLAGS='--cap-lints=allow -Cembed-bitcode=yes -Zforce-unstable-if-unmarked' \
        cargo build --manifest-path "$library/sysroot/Cargo.toml" --locked --release --features backtrace \
        --target $windows --target-dir "$work"
    mkdir -p "$into"
    cp "$work/$windows"/release/deps/lib*.r{lib,meta} "$into"
    for object in rsbegin rsend; do
        RUSTC_BOOTSTRAP=1 rustc -O --emit=obj --target $windows "$library/rtstartup/$object.rs" -o "$into/$object.o"
    done
    touch "$1/complete"
}

if [ -e "$windows_dir/sysroot/complete" ] || ! rustup target add $windows; then
    [ -e "$windows_dir/sysroot/complete" ] || build_standard_library "$windows_dir/sysroot"
    export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS=--sysroot=$windows_dir/sysroot
fi

# Clippy compiles Mazelens itself, as `cargo clippy` would check every dependency that the build then compiles again.
RUSTC_WORKSPACE_WRAPPER=$(command -v clippy-driver)
export RUSTC_WORKSPACE_WRAPPER CLIPPY_ARGS=-Dwarnings
