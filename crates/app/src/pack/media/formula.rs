//! A number in a figure, which may follow the time and what the figure shows.

use exmex::{BinOp, Express, FlatEx, MakeOperators, Operator};
use serde::Deserialize;
use tamayoke_sim::unknown;

const MOST_LETTERS: usize = 200;
const VARIABLES: [&str; 11] = ["t", "i", "age", "lean", "heading", "hurt", "card", "focus", "red", "green", "blue"];

/// What formulas can read; `docs/media.md` says what each is.
#[derive(Clone, Copy, Debug, Default)]
#[expect(missing_docs, reason = "the manual has them")]
pub struct Variables {
    pub t: f32,
    pub i: f32,
    pub age: f32,
    pub lean: f32,
    pub heading: f32,
    pub hurt: f32,
    pub card: f32,
    pub focus: f32,
    pub colour: [u8; 3],
}

/// A number, or arithmetic in a string.
#[derive(Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub enum Formula {
    /// It never changes.
    Number(f32),
    /// With the place of each of its variables among all.
    Text(Box<FlatEx<f32, Operators>>, Vec<usize>),
}

impl Formula {
    /// Its value, which is 0 where arithmetic gives none.
    pub fn at(&self, variables: &Variables) -> f32 {
        let value = match self {
            Self::Number(number) => *number,
            Self::Text(expression, places) => {
                let Variables { t, i, age, lean, heading, hurt, card, focus, colour } = *variables;
                let [red, green, blue] = colour.map(|channel| f32::from(channel) / 255.0);
                let all = [t, i, age, lean, heading, hurt, card, focus, red, green, blue];
                let mut used = all;
                used.iter_mut().zip(places).for_each(|(value, &place)| *value = all[place]);
                expression.eval(&used[..places.len()]).unwrap_or(0.0)
            }
        };
        if value.is_finite() { value } else { 0.0 }
    }
}

impl TryFrom<toml::Value> for Formula {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let text = match value {
            toml::Value::Integer(number) => return Ok(Self::Number(number as f32)),
            toml::Value::Float(number) => return Ok(Self::Number(number as f32)),
            toml::Value::String(text) if text.len() <= MOST_LETTERS => text.to_lowercase(),
            _ => return Err(format!("expected a number, or a formula of at most {MOST_LETTERS} letters in quotes")),
        };
        let expression = FlatEx::parse(&infix(&text)).map_err(|error| format!("this is not a formula: {error}"))?;
        let place = |name: &String| {
            VARIABLES.iter().position(|known| known == name).ok_or_else(|| unknown("variable", name, VARIABLES))
        };
        let places = expression.var_names().iter().map(place).collect::<Result<_, _>>()?;
        Ok(Self::Text(expression.into(), places))
    }
}

/// Rewrites `min(a, b)` as `((a) min (b))`, and `max` alike, because exmex loses count of those that are nested.
fn infix(text: &str) -> String {
    let (mut written, mut open) = (String::new(), Vec::new());
    for letter in text.chars() {
        match (letter, open.last()) {
            ('(', _) => {
                let name = ["min", "max"].into_iter().find(|name| written.trim_end().ends_with(name));
                written.truncate(name.map_or(written.len(), |name| written.trim_end().len() - name.len()));
                written += if name.is_some() { "((" } else { "(" };
                open.push(name);
            }
            (',', Some(Some(name))) => written += &format!(") {name} ("),
            (')', _) => written += if open.pop().flatten().is_some() { "))" } else { ")" },
            _ => written.push(letter),
        }
    }
    written
}

/// Angles are in degrees, as in scripts.
#[derive(Clone, Debug)]
pub struct Operators;

impl MakeOperators<f32> for Operators {
    fn make<'a>() -> Vec<Operator<'a, f32>> {
        let binary = |prio, apply| BinOp { apply, prio, is_commutative: false };
        vec![
            Operator::make_bin_unary("+", binary(0, |a, b| a + b), |a| a),
            Operator::make_bin_unary("-", binary(0, |a, b| a - b), |a| -a),
            Operator::make_bin("*", binary(1, |a, b| a * b)),
            Operator::make_bin("/", binary(1, |a, b| a / b)),
            Operator::make_bin("%", binary(1, f32::rem_euclid)),
            Operator::make_bin("^", binary(2, f32::powf)),
            Operator::make_bin("min", binary(0, f32::min)),
            Operator::make_bin("max", binary(0, f32::max)),
            Operator::make_unary("sin", |a| a.to_radians().sin()),
            Operator::make_unary("cos", |a| a.to_radians().cos()),
            Operator::make_unary("abs", f32::abs),
            Operator::make_unary("floor", f32::floor),
            Operator::make_unary("round", f32::round),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_goes_as_in_a_script() {
        let variables = Variables { t: 3.0, i: 2.0, age: 7.0, colour: [255, 0, 0], ..Variables::default() };
        for (text, expected) in [
            ("10 - t - i + 1", 6.0),
            ("t - 1 - 1 + 5", 6.0),
            ("12 / t * i / 4", 2.0),
            ("age * 2 % 4 * t", 6.0),
            ("1 + 2 * T ^ 2", 19.0),
            ("-i % 3", 1.0),
            ("2 * sin(30 * t) + cos(90 * i)", 1.0),
            ("1 - 2 * max(red - blue, 0) + min(age + 1, 2 * t)", 5.0),
            ("1 + 2 * min(9, 2 * max(0, sin(30 * t) + max(i, 1)))", 13.0),
            ("1 / (t - 3)", 0.0),
        ] {
            assert_eq!(Formula::try_from(toml::Value::from(text)).unwrap().at(&variables), expected, "{text}");
        }
    }

    #[test]
    fn any_text_is_read_or_refused() {
        let (words, mut random) =
            (["t", "1", "(", ")", "-", "*", "sin", "min", ",", " ", ".", "{", "}", "é"], fastrand::Rng::with_seed(1));
        let results = (0..20_000).map(|_| {
            let text = String::from_iter((0..random.usize(..8)).map(|_| words[random.usize(..words.len())]));
            Formula::try_from(toml::Value::from(text)).map(|formula| formula.at(&Variables::default()))
        });
        assert!((500..10_000).contains(&results.flatten().inspect(|value| assert!(value.is_finite())).count()));
    }
}
