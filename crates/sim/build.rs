//! Compiles Luau in place of mlua, which would leave its results to the platform.

fn main() {
    println!("cargo::rerun-if-changed=src/luau/portable.h");
    #[cfg(feature = "luau")]
    build_luau();
}

/// The flags are set here because `cargo install --git` and other crates' builds ignore `.cargo/config.toml`.
#[cfg(feature = "luau")]
fn build_luau() {
    let msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
    // GCC and Clang would fuse the multiply in `%` on ARM, and give `char` no sign there.
    let flags =
        if msvc { "/DNDEBUG /FIportable.h" } else { "-DNDEBUG -ffp-contract=off -fsigned-char -includeportable.h" };
    #[expect(unsafe_code, reason = "Luau's builder takes flags in no other way, and no other thread exists")]
    unsafe {
        std::env::set_var("LUAU_CXXFLAGS", flags);
        std::env::set_var("LUAU_INCLUDE_DIRS", "src/luau");
    }
    let luau = luau0_src::Build::new().build();
    println!("cargo::rustc-link-search=native={}", luau.lib_dir().display());
    // Whole, because mlua calls into them and comes later on the linker's command line.
    luau.libs().iter().for_each(|library| println!("cargo::rustc-link-lib=static:+whole-archive={library}"));
}
