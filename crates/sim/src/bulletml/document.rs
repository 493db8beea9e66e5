//! From a file's bytes to XML elements with line numbers, within limits.

use roxmltree::{Document, Node, ParsingOptions};

use crate::{Error, Result};

const MAX_BYTES: usize = 1 << 20;
/// How deeply elements nest.
const MAX_DEPTH: usize = 200;
/// The parser compares each attribute of an element with every other.
const MAX_ATTRIBUTES: usize = 500;
/// The parser copies every inherited namespace into each element that declares one.
const MAX_NAMESPACES: usize = 1_000;
/// The most for a file's size times its references, if it declares entities. The parser bounds how
/// far one reference expands, but not how far they all do.
const MAX_ENTITY_LOAD: usize = 1 << 20;
/// Elements and runs of text. Only entities can make more than this out of `MAX_BYTES`.
const MAX_NODES: u32 = MAX_BYTES as u32 / 2;

/// A file's text, and what it takes to say where in it something is.
pub(super) struct Text<'a> {
    pub file: &'a str,
    text: String,
    line_ends: Vec<usize>,
}

impl<'a> Text<'a> {
    pub fn decode(file: &'a str, bytes: &[u8]) -> Result<Self> {
        let fail = |message: String| Error::new(message).at(file, None);
        if bytes.len() > MAX_BYTES {
            return Err(fail(format!("a BulletML file may be {} MiB at most", MAX_BYTES >> 20)));
        }
        let text = xmloxide::encoding::decode_to_utf8(bytes).map_err(|error| {
            fail(format!("{error}; save the file as UTF-8, or name its encoding in the <?xml ?> line"))
        })?;
        let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Ok(Self { file, text, line_ends })
    }

    pub fn parse(&self) -> Result<Document<'_>> {
        self.refuse_slow_input()?;
        let options = ParsingOptions { allow_dtd: true, nodes_limit: MAX_NODES, ..ParsingOptions::default() };
        let document = Document::parse_with_options(&self.text, options).map_err(|error| {
            let line = match error {
                roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                    self.line_at(self.text.trim_end().len())
                }
                _ => error.pos().row,
            };
            Error::new(format!("this is not well-formed XML: {error}")).at(self.file, Some(line))
        })?;
        let too_deep = |node: &Node| node.is_element() && node.ancestors().nth(MAX_DEPTH + 1).is_some();
        match document.descendants().find(too_deep) {
            Some(node) => Err(self.error(node, format!("elements nest more than {MAX_DEPTH} deep"))),
            None => Ok(document),
        }
    }

    pub fn line(&self, node: Node) -> u32 {
        self.line_at(node.range().start)
    }

    pub fn error(&self, node: Node, message: impl Into<String>) -> Error {
        self.error_at(node.range().start, message)
    }

    fn refuse_slow_input(&self) -> Result<()> {
        if let Some(offset) = self.text.find("<!ENTITY")
            && self.text.matches('&').count().saturating_mul(self.text.len()) > MAX_ENTITY_LOAD
        {
            return Err(self.error_at(offset, "entities are used too often for a file of this size; write them out"));
        }
        if let Some((offset, _)) = self.text.match_indices("xmlns").nth(MAX_NAMESPACES) {
            return Err(self.error_at(offset, format!("namespaces are declared more than {MAX_NAMESPACES} times")));
        }
        let mut offset = 0;
        for tag in self.text.split_inclusive('<') {
            if tag.matches(['"', '\'']).count() > 2 * MAX_ATTRIBUTES && !tag.starts_with('!') {
                return Err(self.error_at(offset, format!("an element has more than {MAX_ATTRIBUTES} attributes")));
            }
            offset += tag.len();
        }
        Ok(())
    }

    fn line_at(&self, offset: usize) -> u32 {
        self.line_ends.partition_point(|&end| end < offset) as u32 + 1
    }

    fn error_at(&self, offset: usize, message: impl Into<String>) -> Error {
        Error::new(message).at(self.file, Some(self.line_at(offset)))
    }
}
