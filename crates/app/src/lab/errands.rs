//! Checking and exporting the pattern on the bench, each on a thread of its own.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tamayoke_sim::check::{self, Report, Status, Task};
use tamayoke_sim::{Game, Options};

use super::{bench::Bench, job::Job};
use crate::draw::Show;
use crate::export::Export;
use crate::wake::Waker;

pub struct Errands {
    pub checking: Option<Job<Report>>,
    pub report: Option<Result<Report>>,
    /// The version of the pattern that is being checked, or was.
    pub checked_version: u32,
    pub exporting: Option<Job<PathBuf>>,
    pub exported: Option<Result<PathBuf>>,
    waker: Waker,
}

impl Errands {
    pub fn new(waker: &Waker) -> Self {
        Self { checking: None, report: None, checked_version: 0, exporting: None, exported: None, waker: waker.clone() }
    }

    /// Looks for a way through the whole timeline.
    pub fn check(&mut self, bench: &Bench) {
        let (source, options) = (bench.source.clone(), Options { invincible: false, ..bench.options.clone() });
        let settings = check::Settings { frames: Some(bench.length), ..Default::default() };
        (self.report, self.checked_version) = (None, bench.version);
        self.checking = Some(Job::spawn(&self.waker, move |gauge| {
            let watch = |Status { task, done, total }| {
                let (start, share) = match task {
                    Task::Search => (0, 30),
                    Task::Measure => (30, 5),
                    Task::StandStill => (35, 10),
                    Task::Estimate => (45, 55),
                };
                let goes_on = gauge.report(start + share * done / total.max(1), 100);
                if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            check::run(source.load_printing(|_| {})?, &options, &settings, watch)?.context("cancelled")
        }));
    }

    pub fn forget_check(&mut self) {
        (self.checking, self.report) = (None, None);
    }

    /// Exports the pattern with the ship as it flew.
    pub fn export(&mut self, bench: &Bench, export: Export) {
        let (source, options, flight) = (bench.source.clone(), bench.options.clone(), bench.flight.clone());
        self.exported = None;
        self.exporting = Some(Job::spawn(&self.waker, move |gauge| {
            let show = Show::new(Game::new(source.load_printing(|_| {})?, options)?, &source.name());
            let progress = &mut |done, all| _ = gauge.report(done, all);
            export.write(show, &mut |show| flight.step(show), progress, &|| gauge.is_wanted())?;
            Ok(std::path::absolute(export.output)?)
        }));
    }

    /// Takes in the results that are ready.
    pub fn collect(&mut self) {
        self.report = Job::finish(&mut self.checking).or(self.report.take());
        self.exported = Job::finish(&mut self.exporting).or(self.exported.take());
    }

    /// The latest check's report, unless that failed.
    pub fn found(&self) -> Option<&Report> {
        self.report.as_ref()?.as_ref().ok()
    }

    /// A word for the window's title.
    pub fn state(&self, version: u32) -> Option<&'static str> {
        let verdict = self.found().filter(|_| self.checked_version == version);
        (self.exporting.as_ref().map(|_| "exporting"))
            .or(self.checking.as_ref().map(|_| "checking"))
            .or(verdict.map(|report| if report.dodged() { "dodged" } else { "no way found" }))
    }
}
