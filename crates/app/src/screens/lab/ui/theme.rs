//! The lab's colours and the small parts that its panels share.

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, RichText, Stroke,
    TextStyle, Theme, Ui, vec2,
};

use crate::pack::palette::{Colour, Ink};
use crate::view::{FONTS, system_font_with};

const fn tint([red, green, blue]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const ACCENT: Color32 = tint(Ink::Accent.usual());
pub const TEXT: Color32 = tint(Ink::Text.usual());
pub const FAINT: Color32 = tint(Ink::Faint.usual());
pub const RED: Color32 = tint(Ink::Danger.usual());
pub const BLUE: Color32 = tint(Ink::Player.usual());
pub const SHADE: Color32 = tint(Ink::Shade.usual());
pub const GREEN: Color32 = tint([110, 240, 170]);
pub const PANEL: Color32 = tint([20, 18, 34]);
pub const WELL: Color32 = tint([12, 11, 24]);
pub const LINE: Color32 = tint([46, 42, 70]);

/// The game's own faces, each with the monospaced one and a Japanese one behind it for what it lacks.
fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let faces = [("upright", FontFamily::Proportional), ("italic", italic()), ("mono", FontFamily::Monospace)];
    for ((name, family), font) in faces.into_iter().zip(FONTS) {
        fonts.font_data.insert(name.into(), FontData::from_static(font).into());
        fonts.families.insert(family, vec![name.into(), "mono".into()]);
    }
    if let Some((font, index)) = system_font_with('あ') {
        fonts.font_data.insert("japanese".into(), FontData { index, ..FontData::from_static(font) }.into());
        fonts.families.values_mut().for_each(|family| family.push("japanese".into()));
    }
    fonts
}

fn italic() -> FontFamily {
    FontFamily::Name("italic".into())
}

pub fn apply(context: &Context) {
    context.set_fonts(fonts());
    context.set_theme(Theme::Dark);
    context.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, FontId::proportional(13.5)),
            (TextStyle::Body, FontId::proportional(15.0)),
            (TextStyle::Button, FontId::proportional(15.0)),
            (TextStyle::Heading, FontId::new(22.0, italic())),
            (TextStyle::Monospace, FontId::monospace(12.0)),
        ]);
        style.spacing.item_spacing = vec2(6.0, 6.0);
        style.spacing.button_padding = vec2(9.0, 2.0);
        style.spacing.interact_size.y = 22.0;
        style.spacing.slider_rail_height = 4.0;
        style.spacing.scroll.foreground_color = false;
        style.interaction.selectable_labels = false;
        let visuals = &mut style.visuals;
        (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (PANEL, PANEL, WELL);
        (visuals.window_stroke, visuals.weak_text_color) = (Stroke::new(1.0, LINE), Some(tint([144, 138, 174])));
        (visuals.selection.bg_fill, visuals.selection.stroke) = (tint([112, 84, 40]), Stroke::new(1.0, TEXT));
        visuals.slider_trailing_fill = true;
        visuals.hyperlink_color = BLUE;
        // Blinking would keep the window drawing.
        visuals.text_cursor.blink = false;
        let widgets = &mut visuals.widgets;
        (widgets.noninteractive.bg_stroke.color, widgets.noninteractive.fg_stroke.color) = (LINE, FAINT);
        let states = [
            (&mut widgets.inactive, [40, 36, 64]),
            (&mut widgets.open, [40, 36, 64]),
            (&mut widgets.hovered, [58, 52, 90]),
            (&mut widgets.active, [74, 66, 112]),
        ];
        for (widget, fill) in states {
            (widget.bg_fill, widget.weak_bg_fill, widget.fg_stroke.color) = (tint(fill), tint(fill), TEXT);
            (widget.bg_stroke.color, widget.corner_radius) = (ACCENT, CornerRadius::same(4));
        }
    });
}

pub fn panel() -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(14, 10))
}

/// Starts a part of a panel.
pub fn section(ui: &mut Ui, title: &str) {
    if ui.min_rect().height() > 0.0 {
        ui.add_space(10.0);
    }
    ui.label(RichText::new(title.to_uppercase()).size(12.0).extra_letter_spacing(1.5).color(ACCENT));
}

/// A line that says what to do.
pub fn hint(ui: &mut Ui, text: &str) {
    ui.label(RichText::new(text).small().weak());
}

/// Names on the left, figures on the right.
pub fn figures(ui: &mut Ui, rows: &[(&str, String)]) {
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 16.0);
        for (name, figure) in rows {
            egui::Sides::new().show(ui, |ui| ui.label(*name), |ui| ui.monospace(RichText::new(figure).color(TEXT)));
        }
    });
}

/// Line `line` of `source` in `colour`, with `around` lines on each side.
pub fn excerpt(ui: &mut Ui, source: &[u8], line: u32, around: u32, colour: Color32) {
    Frame::new().fill(WELL).corner_radius(4).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 2.0;
        let source = String::from_utf8_lossy(source);
        for (number, text) in (1_u32..).zip(source.lines()).filter(|(number, _)| number.abs_diff(line) <= around) {
            let text: String = text.trim_start_matches('\u{feff}').replace('\t', "  ").chars().take(400).collect();
            let text = if around == 0 { text.trim().into() } else { format!("{number:>4}  {text}") };
            let text = RichText::new(text).monospace();
            ui.add(if number == line {
                egui::Label::new(text.color(colour)).wrap()
            } else {
                egui::Label::new(text.weak()).truncate()
            });
        }
    });
}
