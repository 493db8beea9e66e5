//! Ctrl-C, and the signals that a logout or a closed terminal sends.

use std::time::{Duration, Instant};

/// A logout and `timeout` each send two signals at once, which must count as one.
const GRACE: Duration = Duration::from_secs(2);

/// Has the first of them `ask` the program to stop in good order. A later one ends it at once.
#[cfg_attr(unix, expect(unsafe_code, reason = "ignoring a signal runs no code"))]
pub fn on_first(ask: impl Fn() + Send + 'static) -> Result<(), ctrlc::Error> {
    #[cfg(unix)]
    let ignore_hang_ups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    #[cfg(unix)]
    let under_nohup = ignore_hang_ups() == libc::SIG_IGN;
    let mut first = None;
    ctrlc::set_handler(move || {
        if first.get_or_insert_with(Instant::now).elapsed() > GRACE {
            std::process::exit(1);
        }
        ask();
    })?;
    #[cfg(unix)]
    under_nohup.then(ignore_hang_ups);
    Ok(())
}
