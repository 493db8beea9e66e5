//! BulletML's arithmetic, such as `360 / ($1 + 4 * $rank)`.

use arrayvec::ArrayVec;

use crate::unknown;

/// How deeply brackets and signs nest.
const MAX_NESTING: usize = 64;
/// Each level of nesting holds back at most a sum and a product.
const MAX_OPERANDS: usize = 2 * (MAX_NESTING + 2);

/// An expression in postfix order, with its constant parts worked out.
#[derive(Debug, PartialEq)]
pub(crate) struct Expression {
    tokens: Vec<Token>,
    pub line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Number(f64),
    Rank,
    Rand,
    Parameter(usize),
    Apply(Operator),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    /// From the loosest binding to the tightest.
    const LEVELS: [&[(char, Self)]; 2] = [
        &[('+', Self::Add), ('-', Self::Subtract)],
        &[('*', Self::Multiply), ('/', Self::Divide), ('%', Self::Remainder)],
    ];

    #[inline]
    fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Remainder => left % right,
        }
    }
}

impl Expression {
    pub fn constant(number: f64, line: u32) -> Self {
        Self { tokens: vec![Token::Number(number)], line }
    }

    /// The error says what is wrong, and leaves saying where to the caller.
    pub fn parse(text: &str, line: u32) -> Result<Self, String> {
        let mut parser = Parser { rest: text.trim_start(), parsed: Self { tokens: Vec::new(), line } };
        parser.chain(0, 0)?;
        if parser.rest.is_empty() { Ok(parser.parsed) } else { Err(parser.expected("an operator")) }
    }

    /// Makes the last operand the left side of `operator`, with `number` on the right.
    pub fn adjust(&mut self, operator: Operator, number: f64) {
        self.tokens.push(Token::Number(number));
        self.combine(operator);
    }

    /// What evaluating it costs.
    #[inline]
    pub fn steps(&self) -> u64 {
        self.tokens.len() as u64
    }

    /// A parameter that was not passed is 1.
    #[inline]
    pub fn evaluate(&self, rank: f64, parameters: &[f64], mut rand: impl FnMut() -> f64) -> f64 {
        let mut waiting = ArrayVec::<f64, MAX_OPERANDS>::new();
        let mut value = 0.0;
        for &token in &self.tokens {
            let operand = match token {
                Token::Number(number) => number,
                Token::Rank => rank,
                Token::Rand => rand(),
                Token::Parameter(index) => parameters.get(index).copied().unwrap_or(1.0),
                Token::Apply(operator) => {
                    value = operator.apply(waiting.pop().unwrap_or_default(), value);
                    continue;
                }
            };
            waiting.push(std::mem::replace(&mut value, operand));
        }
        value
    }

    fn combine(&mut self, operator: Operator) {
        if let [.., Token::Number(left), Token::Number(right)] = &mut self.tokens[..] {
            *left = operator.apply(*left, *right);
            self.tokens.pop();
        } else {
            self.tokens.push(Token::Apply(operator));
        }
    }
}

struct Parser<'a> {
    /// Never starts with a space.
    rest: &'a str,
    parsed: Expression,
}

impl<'a> Parser<'a> {
    /// Operands joined by the operators of `level`, or of tighter ones.
    fn chain(&mut self, level: usize, depth: usize) -> Result<(), String> {
        let Some(operators) = Operator::LEVELS.get(level) else { return self.operand(depth) };
        self.chain(level + 1, depth)?;
        while let Some(&(_, operator)) = operators.iter().find(|(sign, _)| self.skip(*sign)) {
            self.chain(level + 1, depth)?;
            self.parsed.combine(operator);
        }
        Ok(())
    }

    fn operand(&mut self, depth: usize) -> Result<(), String> {
        if depth > MAX_NESTING {
            return Err(format!("brackets and signs nest more than {MAX_NESTING} deep"));
        }
        if self.skip('+') {
            return self.operand(depth + 1);
        }
        if self.skip('-') {
            return self.operand(depth + 1).map(|()| self.parsed.adjust(Operator::Multiply, -1.0));
        }
        if self.skip('(') {
            self.chain(0, depth + 1)?;
            return if self.skip(')') { Ok(()) } else { Err(self.expected("\")\"")) };
        }
        let token = if self.rest.starts_with('$') { self.variable()? } else { self.number()? };
        self.parsed.tokens.push(token);
        Ok(())
    }

    fn variable(&mut self) -> Result<Token, String> {
        let name = self.take(1 + run_of(&self.rest[1..], |letter| letter.is_ascii_alphanumeric()));
        match name[1..].parse::<usize>() {
            Ok(number @ 1..) => Ok(Token::Parameter(number - 1)),
            Ok(0) => Err("parameters count from $1".into()),
            _ if name.eq_ignore_ascii_case("$rank") => Ok(Token::Rank),
            _ if name.eq_ignore_ascii_case("$rand") => Ok(Token::Rand),
            _ => Err(unknown("variable", name, ["$rank", "$rand", "$1", "$2"])),
        }
    }

    fn number(&mut self) -> Result<Token, String> {
        let mut length = run_of(self.rest, |digit| digit.is_ascii_digit() || digit == '.');
        if let Some(signed) = self.rest[length..].strip_prefix(['e', 'E']) {
            let exponent = signed.strip_prefix(['+', '-']).unwrap_or(signed);
            length = self.rest.len() - exponent.len() + run_of(exponent, |digit| digit.is_ascii_digit());
        }
        let number = self.rest[..length].parse().map_err(|_| self.expected("a number"))?;
        self.take(length);
        Ok(Token::Number(number))
    }

    fn skip(&mut self, sign: char) -> bool {
        self.rest.starts_with(sign) && !self.take(sign.len_utf8()).is_empty()
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.rest = rest.trim_start();
        taken
    }

    fn expected(&self, what: &str) -> String {
        match self.rest.lines().next() {
            Some(line) => format!("expected {what} at \"{}\"", line.trim_end().chars().take(24).collect::<String>()),
            None => format!("expected {what} before the end"),
        }
    }
}

/// The length of the start of `text` whose characters all pass `test`.
fn run_of(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.len() - text.trim_start_matches(test).len()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn value(text: &str) -> Result<f64, String> {
        Ok(Expression::parse(text, 1)?.evaluate(0.25, &[3.0, -7.0], || 0.5))
    }

    #[test]
    fn arithmetic_is_as_taught_at_school() {
        let cases = [
            ("1+2*3", 7.0),
            ("8-2-1", 5.0),
            ("8/2/2", 2.0),
            ("\r\n (1 + 2)\t* $1 ", 9.0),
            ("7%4*2", 6.0),
            ("$2 % 4", -3.0),
            ("+2", 2.0),
            ("-(-2)", 2.0),
            ("2*-$1", -6.0),
            ("1e1+2.5E-1", 10.25),
            (".5+5.", 5.5),
            ("$rank+$RAND", 0.75),
            ("$3+$12", 2.0),
            ("(0.7+0.1)*10", 7.999999999999999),
        ];
        for (text, expected) in cases {
            assert_eq!(value(text), Ok(expected), "{text}");
        }
    }

    #[test]
    fn faults_are_named() {
        let cases = [
            (" ", "expected a number before the end"),
            ("1+*2", "expected a number at \"*2\""),
            ("(1", "expected \")\" before the end"),
            ("1 2", "expected an operator at \"2\""),
            ("1.2.3", "expected a number at \"1.2.3\""),
            ("inf", "expected a number at \"inf\""),
            ("$0", "parameters count from $1"),
            ("$rnak", "unknown variable \"$rnak\"; did you mean \"$rank\"?"),
        ];
        for (text, expected) in cases {
            assert_eq!(value(text), Err(expected.into()));
        }
    }

    #[test]
    fn nesting_stops_at_its_limit() {
        let nested = |depth| format!("{}$1+$1*$1{}", "$1+$3*(".repeat(depth), ")".repeat(depth));
        assert_eq!(value(&nested(MAX_NESTING)), Ok(12.0 + 3.0 * MAX_NESTING as f64));
        for text in [nested(MAX_NESTING + 1), "(".repeat(1_000_000), "-".repeat(1_000_000)] {
            assert_eq!(value(&text), Err("brackets and signs nest more than 64 deep".into()));
        }
    }

    /// Bracketed text, and its value.
    fn tree() -> impl Strategy<Value = (String, f64)> {
        let variables = prop::sample::select(vec![("$rank", 0.25), ("$rand", 0.5), ("$1", 3.0), ("$2", -7.0)]);
        let leaf = prop_oneof![
            (0.0..1e3).prop_map(|number: f64| (format!("{number:e}"), number)),
            variables.prop_map(|(name, number)| (name.to_owned(), number)),
        ];
        leaf.prop_recursive(6, 48, 2, |inner| {
            (inner.clone(), inner, 0..6_usize).prop_map(|((left, a), (right, b), pick)| {
                let choices = [("+", a + b), ("-", a - b), ("*", a * b), ("/", a / b), ("%", a % b), ("*-", a * -b)];
                (format!("({left} {}{right})", choices[pick].0), choices[pick].1)
            })
        })
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_tree_has_its_own_value((text, expected) in tree()) {
            let found = value(&text).unwrap();
            prop_assert!(found == expected || found.is_nan() && expected.is_nan());
        }

        #[test]
        fn brackets_around_any_text_change_nothing(text in "([-+*/%0-9.e $弾]|\\$rank|\\(1\\)){0,8}") {
            let bits = |text: &str| value(text).ok().map(f64::to_bits);
            prop_assert_eq!(bits(&text), bits(&format!("({text})")));
        }
    }
}
