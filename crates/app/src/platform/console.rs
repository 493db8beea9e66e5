//! Standard output and standard error, either of which may have been closed.

use std::fmt::Display;
use std::io::{self, Write};

/// Writes a line to standard error. Unlike `eprintln!`, it does not end the program when nobody is reading.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// A reader that has gone, such as `head`, has all that it wanted, and changes no verdict.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) })
}

/// Whether `error` says that the reader has gone.
pub fn is_closed(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::BrokenPipe
}

/// Closes a console that Windows opened for a double click. The program is still a console one, so that a shell
/// waits for it and gets its exit code.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the one pointer is to a list of the length that is given")]
pub fn close_if_own() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

/// Tells of the error that ends the program: on Windows in a box too, if standard error leads nowhere.
#[cfg_attr(windows, expect(unsafe_code, reason = "both strings end in a NUL, and outlive the call"))]
pub fn tell_last(error: &anyhow::Error) {
    tell(format!("error: {error:#}"));
    #[cfg(windows)]
    unsafe {
        use windows_sys::Win32::Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType};
        use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
        if GetFileType(std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr())) == FILE_TYPE_UNKNOWN {
            let text: Vec<u16> = format!("{error:#}\0").encode_utf16().collect();
            MessageBoxW(std::ptr::null_mut(), text.as_ptr(), windows_sys::w!("Tamayoke"), MB_ICONERROR);
        }
    }
}
