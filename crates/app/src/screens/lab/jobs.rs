//! Checking and exporting the pattern that is open, each on a thread of its own.

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tamayoke_sim::check::{self, Report, Status, Task};
use tamayoke_sim::{Game, Options};

use super::workspace::Workspace;
use crate::platform::job::Job;
use crate::platform::wake::Waker;
use crate::playthrough::Playthrough;
use crate::tools::export::Export;

pub struct Jobs {
    pub checking: Option<Job<Report>>,
    pub report: Option<Result<Report>>,
    /// The version of the pattern that is being checked, or was.
    pub checked_version: u32,
    pub exporting: Option<Job<PathBuf>>,
    pub exported: Option<Result<PathBuf>>,
    waker: Waker,
}

impl Jobs {
    pub fn new(waker: &Waker) -> Self {
        Self { checking: None, report: None, checked_version: 0, exporting: None, exported: None, waker: waker.clone() }
    }

    /// Looks for a way through the whole timeline.
    pub fn check(&mut self, workspace: &Workspace) {
        let (source, options) = (workspace.source.clone(), Options { invincible: false, ..workspace.options.clone() });
        let settings = check::Settings { frames: Some(workspace.length), ..Default::default() };
        (self.report, self.checked_version) = (None, workspace.version);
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
    pub fn export(&mut self, workspace: &Workspace, export: Export) {
        let (source, options, track) =
            (workspace.source.clone(), workspace.options.clone(), workspace.shown.track().clone());
        self.exported = None;
        self.exporting = Some(Job::spawn(&self.waker, move |gauge| {
            let playthrough = Playthrough::new(Game::new(source.load_printing(|_| {})?, options)?, &source.name())
                .on_track(track)
                .with_ending();
            let progress = &mut |done, all| _ = gauge.report(done, all);
            export.write(playthrough, progress, &|| gauge.is_wanted())?;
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
