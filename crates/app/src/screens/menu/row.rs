//! One line of a menu, and all that goes with it.

use anyhow::Result;
use tamayoke_render::Rect;

use super::preview::Subject;
use crate::platform::controls::Action;
use crate::save::{Bounded, Preferences};
use crate::screens::route::Route;
use crate::screens::services::Services;
use crate::ui::list::Line;
use crate::view::Overlay;

type Choose = Box<dyn Fn(&Services) -> Result<Option<Route>>>;
type Adjust = Box<dyn Fn(&Services, i8)>;
type Plaque = Box<dyn Fn(&mut Overlay, Rect)>;

/// What choosing a row does.
#[derive(Default)]
pub enum RowAction {
    #[default]
    Nothing,
    Choose(Choose),
    /// Left and Right do it too.
    Adjust(Adjust),
    /// Waits for the key or button that is to ask for this.
    Rebind(Action),
}

#[derive(Default)]
pub struct Row {
    pub line: Line,
    /// Shown under the list.
    pub note: String,
    /// Labels and figures, shown under the note.
    pub facts: Vec<(&'static str, String)>,
    /// Shown in the field.
    pub subject: Subject,
    /// Drawn over the field.
    pub plaque: Option<Plaque>,
    pub action: RowAction,
}

impl Row {
    pub fn new(label: &str, note: impl Into<String>) -> Self {
        Self { line: label.into(), note: note.into(), ..Self::default() }
    }

    pub fn value(mut self, value: impl Into<String>) -> Self {
        self.line.value = value.into();
        self
    }

    pub fn fact(mut self, label: &'static str, figure: impl ToString) -> Self {
        self.facts.push((label, figure.to_string()));
        self
    }

    pub fn showing(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    pub fn chosen(self, choose: impl Fn(&Services) -> Result<Option<Route>> + 'static) -> Self {
        Self { action: RowAction::Choose(Box::new(choose)), ..self }
    }

    /// Choosing it takes `route`.
    pub fn opens(self, route: Route) -> Self {
        self.chosen(move |_| Ok(Some(route.clone())))
    }

    pub fn adjusted(mut self, adjust: impl Fn(&Services, i8) + 'static) -> Self {
        self.line.adjustable = true;
        Self { action: RowAction::Adjust(Box::new(adjust)), ..self }
    }

    /// Left and Right change the saved settings by `change`.
    pub fn setting(self, change: impl Fn(&mut Preferences, i8) + Copy + Send + 'static) -> Self {
        self.adjusted(move |services, step| services.settings.change(move |settings| change(settings, step)))
    }

    /// Shows and flips a setting that is on or off.
    pub fn switch(self, services: &Services, field: fn(&mut Preferences) -> &mut bool) -> Self {
        let on = *field(&mut services.settings.get().clone());
        self.value(if on { "On" } else { "Off" }).setting(move |settings, _| *field(settings) = !on)
    }

    /// Shows a percentage as a bar, and changes it `stride` at a time.
    pub fn slider<const MIN: u8, const MAX: u8>(
        mut self,
        services: &Services,
        stride: i8,
        field: fn(&mut Preferences) -> &mut Bounded<MIN, MAX>,
    ) -> Self {
        let now = *field(&mut services.settings.get().clone());
        self.line.level = Some(now.share());
        self.value(format!("{}%", now.get())).setting(move |settings, step| field(settings).add(step * stride))
    }
}

/// The index `step` away from `index`, in a ring of `count`.
pub fn turned(index: usize, step: i8, count: usize) -> usize {
    (index + count).saturating_add_signed(step.into()) % count
}
