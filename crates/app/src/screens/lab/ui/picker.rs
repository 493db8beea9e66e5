//! Choosing a built-in or a file to open.

use std::path::{Path, PathBuf};

use egui::{Id, Key, Modal, ScrollArea, TextEdit, Ui};

use super::theme;
use super::theme::RED;
use crate::pack::source::Source;
use crate::platform::files::has_extension;
use crate::screens::lab::watch::PATTERNS;

const LIST_HEIGHT: f32 = 340.0;

pub struct Picker {
    folder: PathBuf,
    /// The folders, then the patterns, in `folder`: whether each is a file, and its name.
    entries: Vec<(bool, PathBuf)>,
    typed: String,
    error: Option<String>,
}

/// What became of a [`Picker`] in this frame.
pub enum Picked {
    Nothing,
    Cancelled,
    Source(Source),
}

impl Picker {
    pub fn new(folder: &Path) -> Self {
        let folder = folder.join(".").canonicalize().unwrap_or_else(|_| folder.into());
        let listing = folder.read_dir();
        let error = listing.as_ref().err().map(|error| format!("cannot list {}: {error}", folder.display()));
        let entries = listing.into_iter().flatten().flatten().filter_map(|entry| {
            let (is_file, name) = (!entry.path().is_dir(), PathBuf::from(entry.file_name()));
            let is_hidden = name.to_string_lossy().starts_with('.');
            (!is_hidden && (!is_file || has_extension(&name, PATTERNS))).then_some((is_file, name))
        });
        let mut entries: Vec<_> = entries.chain(folder.parent().map(|_| (false, "..".into()))).collect();
        entries.sort();
        Self { folder, entries, typed: String::new(), error }
    }

    pub fn show(&mut self, ui: &Ui) -> Picked {
        let modal = Modal::new(Id::unique("picker")).frame(theme::panel().corner_radius(8).stroke((1.0, theme::LINE)));
        let modal = modal.show(ui.ctx(), |ui| {
            ui.set_width(600.0);
            let hint = "Type a name or a path, or drop a file on the window";
            let field =
                ui.add(TextEdit::singleline(&mut self.typed).hint_text(hint).desired_width(f32::INFINITY).margin(6));
            let entered = ui.input(|input| input.key_pressed(Key::Enter));
            field.request_focus();
            let clicked = ui.columns_const(|[left, right]| self.built_ins(left).or(self.files(right)));
            if let Some(error) = &self.error {
                ui.colored_label(RED, error);
            }
            clicked.or_else(|| entered.then(|| self.typed.trim().into()))
        });
        match modal.inner {
            Some(ref path) => self.follow(path),
            None if modal.should_close() => Picked::Cancelled,
            None => Picked::Nothing,
        }
    }

    fn follow(&mut self, choice: &Path) -> Picked {
        let path = self.folder.join(choice);
        match Source::find(choice) {
            Ok(source @ Source::Listed(_)) => return Picked::Source(source),
            _ if path.is_dir() => *self = Self::new(&path),
            _ if path.is_file() => return Picked::Source(Source::File(path)),
            Ok(_) => self.error = Some(format!("there is no file {}", path.display())),
            Err(error) => self.error = Some(error.to_string()),
        }
        Picked::Nothing
    }

    fn built_ins(&self, ui: &mut Ui) -> Option<PathBuf> {
        theme::section(ui, "Built in");
        let rows = crate::pack::entries()
            .map(|entry| (entry.name.clone(), entry.summary.as_str(), entry.name.as_str().into()));
        self.list(ui, "built-ins", rows)
    }

    fn files(&self, ui: &mut Ui) -> Option<PathBuf> {
        theme::section(ui, &format!("In {}", self.folder.file_name().unwrap_or(self.folder.as_os_str()).display()));
        let rows = self.entries.iter().map(|(is_file, name)| {
            (format!("{}{}", name.display(), if *is_file { "" } else { "/" }), "", self.folder.join(name))
        });
        self.list(ui, "files", rows)
    }

    /// Shows the label and tip of each row that matches what is typed, and returns the path of one that is clicked.
    fn list(
        &self,
        ui: &mut Ui,
        id: &str,
        rows: impl Iterator<Item = (String, &'static str, PathBuf)>,
    ) -> Option<PathBuf> {
        let (wanted, mut clicked) = (self.typed.trim().to_lowercase(), None);
        let area = ScrollArea::vertical().id_salt(id).max_height(LIST_HEIGHT).min_scrolled_height(LIST_HEIGHT);
        area.auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (label, tip, path) in rows.filter(|(label, ..)| label.to_lowercase().contains(&wanted)) {
                let row = ui.selectable_label(false, label);
                if if tip.is_empty() { row } else { row.on_hover_text(tip) }.clicked() {
                    clicked = Some(path);
                }
            }
        });
        clicked
    }
}
