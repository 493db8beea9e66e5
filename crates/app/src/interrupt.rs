//! Ctrl-C, and the signals that a logout or a closed terminal sends.

/// Has the first of them `ask` the program to stop in good order. A second ends it at once.
#[cfg_attr(unix, expect(unsafe_code, reason = "ignoring a signal runs no code"))]
pub fn on_first(ask: impl FnOnce() + Send + 'static) -> Result<(), ctrlc::Error> {
    #[cfg(unix)]
    let ignore_hang_ups = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    #[cfg(unix)]
    let under_nohup = ignore_hang_ups() == libc::SIG_IGN;
    let mut ask = Some(ask);
    ctrlc::set_handler(move || ask.take().map_or_else(|| std::process::exit(1), |ask| ask()))?;
    #[cfg(unix)]
    under_nohup.then(ignore_hang_ups);
    Ok(())
}
