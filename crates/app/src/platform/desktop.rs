//! Connecting to the desktop, and how desktops differ.

use std::ffi::OsStr;
use std::process::{Command, ExitCode};

use anyhow::{Result, anyhow};
use winit::event_loop::EventLoop;
use winit::window::Window;

/// Whether a new window is placed without regard to its size.
pub const IGNORES_SIZE_WHEN_PLACING: bool = cfg!(windows);
/// Whether the event loop, and the keys with it, stop while a window is dragged.
pub const STOPS_WHILE_DRAGGING: bool = cfg!(windows);

/// Connects, or says what to do if there is no desktop. A process can do so only once.
pub fn connect<Call>() -> Result<EventLoop<Call>> {
    #[cfg(windows)]
    crate::platform::console::close_if_own();
    let mut events = EventLoop::with_user_event();
    // Wayland obeys this too. Tests do not run on the main thread.
    #[cfg(target_os = "linux")]
    winit::platform::x11::EventLoopBuilderExtX11::with_any_thread(&mut events, true);
    // winit's own message is a source path and a line number.
    events.build().map_err(|_| {
        anyhow!(
            "no display was found. Run this on a desktop, with DISPLAY or WAYLAND_DISPLAY set; \
             `export`, `trace` and `stress --headless` need none"
        )
    })
}

pub fn is_fullscreen(window: &Window) -> bool {
    #[cfg(target_os = "linux")]
    if let Some(fullscreen) = ask_x11(window) {
        return fullscreen;
    }
    window.fullscreen().is_some()
}

/// On X11, winit knows only what it has asked for itself.
#[cfg(target_os = "linux")]
fn ask_x11(window: &Window) -> Option<bool> {
    use std::sync::LazyLock;

    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};
    use x11rb::rust_connection::RustConnection;

    static SERVER: LazyLock<Option<RustConnection>> = LazyLock::new(|| Some(RustConnection::connect(None).ok()?.0));
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
    let server = SERVER.as_ref()?;
    let atom = |name: &str| Some(server.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
    let (state, fullscreen) = (atom("_NET_WM_STATE")?, atom("_NET_WM_STATE_FULLSCREEN")?);
    let states = server.get_property(false, handle.window as u32, state, AtomEnum::ATOM, 0, 64).ok()?.reply().ok()?;
    Some(states.value32().is_some_and(|mut states| states.any(|state| state == fullscreen)))
}

/// Runs this program again with `args`, in its place where the system allows: a process can open only one display.
pub fn run_again(args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Result<ExitCode> {
    let mut command = Command::new(std::env::current_exe()?);
    command.args(args);
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command).into());
    #[cfg(not(unix))]
    Ok(if command.status()?.success() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
