//! Long work on another thread, so that the window stays alive.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};

use crate::platform::wake::Waker;

/// Dropping it stops the work and waits for that, so that no file is left half written.
pub struct Job<T> {
    gauge: Arc<Gauge>,
    result: Receiver<Result<T>>,
    thread: Option<JoinHandle<()>>,
}

/// How the work tells of its progress.
pub struct Gauge {
    percent: AtomicU32,
    cancelled: AtomicBool,
    waker: Waker,
}

impl Gauge {
    /// Notes that `done` out of `all` is done, and returns whether to go on.
    pub fn report(&self, done: u32, all: u32) -> bool {
        let percent = (u64::from(done) * 100 / u64::from(all.max(1))) as u32;
        if self.percent.fetch_max(percent, Relaxed) < percent {
            self.waker.wake();
        }
        self.is_wanted()
    }

    pub fn is_wanted(&self) -> bool {
        !self.cancelled.load(Relaxed)
    }
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(&Gauge) -> Result<T> + Send + 'static) -> Self {
        let gauge = Arc::new(Gauge { percent: 0.into(), cancelled: false.into(), waker: waker.clone() });
        let ((sender, result), shared) = (channel(), Arc::clone(&gauge));
        // As much stack as the main thread has, which the limits on scripts and XML assume.
        let thread = std::thread::Builder::new().stack_size(8 << 20).spawn(move || {
            let _ = sender.send(work(&shared));
            shared.waker.wake();
        });
        Self { gauge, result, thread: thread.ok() }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.gauge.percent.load(Relaxed) as f32 / 100.0
    }

    /// The result of the job in `slot`, if it has one. That empties the slot.
    pub fn finish(slot: &mut Option<Self>) -> Option<Result<T>> {
        let result = match slot.as_ref()?.result.try_recv() {
            Ok(result) => result,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err(anyhow!("the work stopped without a result")),
        };
        *slot = None;
        Some(result)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.gauge.cancelled.store(true, Relaxed);
        self.thread.take().map(JoinHandle::join);
    }
}
