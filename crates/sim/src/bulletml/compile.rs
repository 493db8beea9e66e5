//! From XML elements to a [`Script`].

use std::collections::{BTreeMap, HashMap};

use roxmltree::{Node, NodeId};

use super::document::Text;
use super::expression::{Expression, Operator};
use super::looks::Looks;
use super::script::{Amount, Basis, Bullet, Channel, Course, Fire, Instruction, Link, Op, Routine, Script};
use crate::{Result, unknown};

const MAX_PARAMETERS: usize = 100;
/// Errors list no more labels than this.
const LABELS_SHOWN: usize = 40;
const COMMANDS: &[&str] =
    &["repeat", "fire", "fireRef", "changeSpeed", "changeDirection", "accel", "wait", "vanish", "action", "actionRef"];

pub(super) fn compile(file: &str, bytes: &[u8]) -> Result<Script> {
    let text = Text::decode(file, bytes)?;
    let document = text.parse()?;
    let root = document.root_element();
    if name(root) != "bulletml" {
        return Err(text.error(root, format!("the root element is <{}>, not <bulletml>", name(root))));
    }
    let mut compiler = Compiler {
        text: &text,
        horizontal: false,
        routines: Catalogue::of(root, "action"),
        fires: Catalogue::of(root, "fire"),
        bullets: Catalogue::of(root, "bullet"),
        code: Vec::new(),
    };
    let orientations = [("none", false), ("vertical", false), ("horizontal", true)];
    compiler.horizontal = compiler.type_of(root, &orientations)?.unwrap_or(false);
    elements(root).try_for_each(|node| compiler.check_children(node))?;
    compiler.script(root)
}

fn name<'a>(node: Node<'a, '_>) -> &'a str {
    node.tag_name().name()
}

pub(super) fn label<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute("label").map(str::trim)
}

/// Whether it is an element of the file's own namespace, or of none. An editor may add others, with all inside them.
fn is_own(node: &Node) -> bool {
    let own = node.document().root_element().tag_name().namespace();
    let is_foreign =
        |node: Node| node.tag_name().namespace().is_some_and(|space| !space.is_empty() && Some(space) != own);
    node.is_element() && !node.ancestors().any(is_foreign)
}

/// `node` and the elements inside it, in document order.
fn elements<'a>(node: Node<'a, 'a>) -> impl Iterator<Item = Node<'a, 'a>> {
    node.descendants().filter(is_own)
}

fn children<'a>(node: Node<'a, 'a>, wanted: &str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| name(*child) == wanted && is_own(child))
}

/// The actions, the fires or the bullets that a [`Link`] can lead to.
struct Catalogue<'a> {
    kind: &'static str,
    nodes: Vec<Node<'a, 'a>>,
    by_node: HashMap<NodeId, usize>,
    /// The last of a label wins.
    by_label: BTreeMap<&'a str, usize>,
}

impl<'a> Catalogue<'a> {
    fn of(root: Node<'a, 'a>, kind: &'static str) -> Self {
        // An action without a label is compiled in its place.
        let linked = |node: &Node| name(*node) == kind && (kind != "action" || label(*node).is_some());
        let nodes: Vec<Node> = elements(root).filter(linked).collect();
        let by_node = nodes.iter().zip(0..).map(|(node, index)| (node.id(), index)).collect();
        let mut by_label = BTreeMap::new();
        by_label.extend(nodes.iter().zip(0..).filter_map(|(node, index)| Some((label(*node)?, index))));
        Self { kind, nodes, by_node, by_label }
    }
}

struct Compiler<'a> {
    text: &'a Text<'a>,
    horizontal: bool,
    routines: Catalogue<'a>,
    fires: Catalogue<'a>,
    bullets: Catalogue<'a>,
    code: Vec<Instruction>,
}

impl<'a> Compiler<'a> {
    fn script(mut self, root: Node<'a, 'a>) -> Result<Script> {
        let mut script = Script { file: self.text.file.into(), ..Script::default() };
        let mut callees = Vec::new();
        for node in self.routines.nodes.clone() {
            let entry = self.here();
            self.body(node)?;
            self.emit(node, Op::Return);
            let calls = self.code[entry as usize..].iter().filter_map(|instruction| match &instruction.op {
                Op::Call(link) => Some(link.target),
                _ => None,
            });
            callees.push(calls.collect());
            script.routines.push(Routine { entry, endless: true });
            script.tops.extend(label(node).is_some_and(|label| label.starts_with("top")).then_some(entry));
        }
        mark_returning(&mut script.routines, &callees);

        for &node in &self.fires.nodes {
            let bullet = children(node, "bullet").chain(children(node, "bulletRef")).next();
            let bullet = bullet.ok_or_else(|| self.text.error(node, "<fire> needs a <bullet> or a <bulletRef>"))?;
            script.fires.push(Fire { course: self.course(node)?, bullet: self.link(bullet, &self.bullets)? });
        }
        let mut looks = Looks::new(self.bullets.by_label.keys().chain(self.routines.by_label.keys()).copied());
        for node in self.bullets.nodes.clone() {
            let (course, entry) = (self.course(node)?, self.bullet_actions(node)?);
            script.bullets.push(Bullet { course, entry, styles: looks.dress(node, self.text.line(node)) });
        }
        if script.tops.is_empty() {
            return Err(self.text.error(root, self.no_top_action()));
        }
        Ok(Script { code: self.code, ..script })
    }

    fn no_top_action(&self) -> String {
        let labels: Vec<String> = [&self.routines, &self.bullets, &self.fires]
            .iter()
            .flat_map(|catalogue| catalogue.by_label.keys().map(|label| format!("{} \"{label}\"", catalogue.kind)))
            .take(LABELS_SHOWN)
            .collect();
        let labels = if labels.is_empty() { "no labels".into() } else { format!("the labels {}", labels.join(", ")) };
        format!("there is no top action: give an <action> a label that starts with \"top\". This file has {labels}")
    }

    fn check_children(&self, node: Node) -> Result<()> {
        let Some(first) = node.children().find(is_own) else { return Ok(()) };
        let allowed: &[&str] = match name(node) {
            "bulletml" => &["action", "bullet", "fire"],
            "action" => COMMANDS,
            "repeat" => &[&["times"], COMMANDS].concat(),
            "bullet" => &["direction", "speed", "action", "actionRef"],
            "fire" => &["direction", "speed", "bullet", "bulletRef"],
            "changeDirection" => &["direction", "term"],
            "changeSpeed" => &["speed", "term"],
            "accel" => &["horizontal", "vertical", "term"],
            "actionRef" | "bulletRef" | "fireRef" => &["param"],
            other => return Err(self.text.error(first, format!("<{}> does not belong in <{other}>", name(first)))),
        };
        match node.children().find(|child| is_own(child) && !allowed.contains(&name(*child))) {
            Some(stray) => {
                let cause = unknown("element", name(stray), allowed.iter().copied());
                Err(self.text.error(stray, format!("in <{}>: {cause}", name(node))))
            }
            None => Ok(()),
        }
    }

    fn bullet_actions(&mut self, bullet: Node<'a, 'a>) -> Result<Option<u32>> {
        let entry = self.here();
        for action in children(bullet, "action").chain(children(bullet, "actionRef")) {
            if self.here() > entry {
                self.emit(action, Op::Yield);
            }
            self.command(action)?;
        }
        if self.here() == entry {
            return Ok(None);
        }
        self.emit(bullet, Op::Return);
        Ok(Some(entry))
    }

    fn body(&mut self, node: Node<'a, 'a>) -> Result<()> {
        let start = self.here();
        for child in node.children().filter(|child| COMMANDS.contains(&name(*child)) && is_own(child)) {
            self.command(child)?;
        }
        // An empty action still has to wait for its turn.
        if self.here() == start {
            self.emit(node, Op::Wait(Expression::constant(0.0, self.text.line(node))));
        }
        Ok(())
    }

    fn command(&mut self, node: Node<'a, 'a>) -> Result<()> {
        let op = match name(node) {
            "action" if label(node).is_none() => return self.body(node),
            "action" | "actionRef" => Op::Call(self.link(node, &self.routines)?),
            "fire" | "fireRef" => Op::Fire(self.link(node, &self.fires)?),
            "wait" => Op::Wait(self.expression(node)?),
            "vanish" => Op::Vanish,
            "repeat" => {
                self.emit(node, Op::Repeat(self.expression(self.required(node, "times")?)?));
                let start = self.here();
                self.body(node)?;
                Op::Again(start)
            }
            _ => self.change(node)?,
        };
        self.emit(node, op);
        Ok(())
    }

    fn change(&self, node: Node<'a, 'a>) -> Result<Op> {
        let (across, down) =
            if self.horizontal { (Channel::DriftY, Channel::DriftX) } else { (Channel::DriftX, Channel::DriftY) };
        let parts = match name(node) {
            "changeDirection" => vec![(Channel::Direction, self.required(node, "direction")?)],
            "changeSpeed" => vec![(Channel::Speed, self.required(node, "speed")?)],
            _ => [(across, "horizontal"), (down, "vertical")]
                .into_iter()
                .filter_map(|(channel, part)| Some((channel, children(node, part).next()?)))
                .collect(),
        };
        let goals =
            parts.into_iter().map(|(channel, part)| Ok((channel, self.amount(part)?))).collect::<Result<_>>()?;
        Ok(Op::Change { term: self.expression(self.required(node, "term")?)?, goals })
    }

    fn course(&self, node: Node<'a, 'a>) -> Result<Course> {
        let amount = |part| children(node, part).next().map(|part| self.amount(part)).transpose();
        Ok(Course { direction: amount("direction")?, speed: amount("speed")? })
    }

    fn amount(&self, node: Node) -> Result<Amount> {
        // Only a direction can be aimed; anything else takes that as its own default.
        let default = if name(node) == "direction" { Basis::Aim } else { Basis::Absolute };
        let bases = [
            ("aim", default),
            ("absolute", Basis::Absolute),
            ("relative", Basis::Relative),
            ("sequence", Basis::Sequence),
        ];
        let (basis, mut expression) = (self.type_of(node, &bases)?.unwrap_or(default), self.expression(node)?);
        match name(node) {
            "direction" if self.horizontal && basis == Basis::Absolute => expression.adjust(Operator::Subtract, 90.0),
            "horizontal" if self.horizontal => expression.adjust(Operator::Multiply, -1.0),
            _ => {}
        }
        Ok(Amount { basis, expression })
    }

    fn type_of<T: Copy>(&self, node: Node, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(given) = node.attribute("type").map(str::trim) else { return Ok(None) };
        match choices.iter().find(|(choice, _)| choice.eq_ignore_ascii_case(given)) {
            Some(&(_, value)) => Ok(Some(value)),
            None => Err(self.text.error(node, unknown("type", given, choices.iter().map(|(choice, _)| *choice)))),
        }
    }

    fn expression(&self, node: Node) -> Result<Expression> {
        // A comment may split the text.
        let text: String = node.children().filter(Node::is_text).filter_map(|part| part.text()).collect();
        let text = if name(node) == "direction" && text.trim().is_empty() { "0" } else { &text };
        Expression::parse(text, self.text.line(node))
            .map_err(|cause| self.text.error(node, format!("bad expression in <{}>: {cause}", name(node))))
    }

    /// `node` is either one of `catalogue`, written in place, or a reference to one.
    fn link(&self, node: Node<'a, 'a>, catalogue: &Catalogue) -> Result<Link> {
        if let Some(&target) = catalogue.by_node.get(&node.id()) {
            return Ok(Link { target, arguments: None });
        }
        let label = label(node).ok_or_else(|| self.text.error(node, format!("<{}> needs a label", name(node))))?;
        let Some(&target) = catalogue.by_label.get(label) else {
            let kind = format!("{} label", catalogue.kind);
            return Err(self.text.error(node, unknown(&kind, label, catalogue.by_label.keys().copied())));
        };
        let arguments = children(node, "param").map(|param| self.expression(param)).collect::<Result<Vec<_>>>()?;
        if arguments.len() > MAX_PARAMETERS {
            return Err(self.text.error(node, format!("a reference passes {MAX_PARAMETERS} parameters at most")));
        }
        Ok(Link { target, arguments: Some(arguments) })
    }

    fn required(&self, node: Node<'a, 'a>, part: &str) -> Result<Node<'a, 'a>> {
        children(node, part).next().ok_or_else(|| self.text.error(node, format!("<{}> needs a <{part}>", name(node))))
    }

    fn here(&self) -> u32 {
        self.code.len() as u32
    }

    fn emit(&mut self, node: Node, op: Op) {
        self.code.push(Instruction { op, line: self.text.line(node) });
    }
}

/// A routine returns once all that it calls are known to. Those left over are endless.
fn mark_returning(routines: &mut [Routine], callees: &[Vec<usize>]) {
    let mut callers = vec![Vec::new(); routines.len()];
    for (caller, callees) in callees.iter().enumerate() {
        callees.iter().for_each(|&callee| callers[callee].push(caller));
    }
    let mut doubts: Vec<usize> = callees.iter().map(Vec::len).collect();
    let mut settled: Vec<usize> = (0..routines.len()).filter(|&routine| doubts[routine] == 0).collect();
    while let Some(routine) = settled.pop() {
        routines[routine].endless = false;
        for &caller in &callers[routine] {
            doubts[caller] -= 1;
            if doubts[caller] == 0 {
                settled.push(caller);
            }
        }
    }
}
