//! The `tamayoke` command, and the choices about memory that only a whole program may make.

/// It asks for huge pages, which take a quarter off a tick of a million bullets.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    keep_the_drivers_heap();
    tamayoke::cli::main()
}

/// lavapipe frees its working memory after each frame. By default glibc hands that back to the
/// system, and faulting it in again is a quarter of a frame of 100,000 sprites.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code, reason = "it sets one number, before any other thread exists")]
fn keep_the_drivers_heap() {
    unsafe { libc::mallopt(libc::M_TRIM_THRESHOLD, 256 << 20) };
}
