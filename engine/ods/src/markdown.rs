//! A reference for a spec's dialects, in Markdown.

use opsmith_description::dialect::{
    Arity, DataDef, DerivedKind, DialectDef, Effects, EnumDef, OpDef, Role, TraitDef, ValueDef,
};

use crate::prose::{block, code, line};
use crate::{Spec, defaults};

impl Spec {
    /// A reference for the ops, types, attributes and enums of the dialects that the spec is about.
    pub fn to_markdown(&self) -> String {
        let mut page = Page::default();
        for dialect in self.subjects(|_| false) {
            page.dialect(&dialect.def);
        }
        page.0.join("\n\n") + "\n"
    }
}

/// An op's entry in the reference.
pub fn op_markdown(dialect: &DialectDef, op: &OpDef) -> String {
    let mut page = Page::default();
    page.op(dialect, op);
    page.0.join("\n\n")
}

/// The entry of a type, whose `sigil` is `!`, or of an attribute, whose `sigil` is `#`.
pub fn data_markdown(dialect: &DialectDef, sigil: char, def: &DataDef) -> String {
    let mut page = Page::default();
    page.data(dialect, sigil, def);
    page.0.join("\n\n")
}

/// The blocks of a page.
#[derive(Default)]
struct Page(Vec<String>);

impl Page {
    fn dialect(&mut self, def: &DialectDef) {
        self.entry(format!("# The {} dialect", code(&def.name)), &def.summary, &def.description);
        self.section("Ops", &def.ops, |page, op| page.op(def, op));
        self.section("Types", &def.types, |page, ty| page.data(def, '!', ty));
        self.section("Attributes", &def.attributes, |page, attribute| {
            page.data(def, '#', attribute)
        });
        self.section("Enums", &def.enums, Self::enumeration);
        self.section("Functions", &def.functions, |page, (name, text)| {
            page.0.extend([format!("### {}", code(name)), code_block(text)]);
        });
    }

    fn section<T>(
        &mut self,
        title: &str,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let mut items = items.into_iter().peekable();
        if items.peek().is_some() {
            self.0.push(format!("## {title}"));
        }
        items.for_each(|item| write(self, item));
    }

    fn entry(&mut self, heading: String, summary: &str, description: &str) {
        let blocks = [heading, line(summary), block(description)];
        self.0.extend(blocks.into_iter().filter(|block| !block.is_empty()));
    }

    fn op(&mut self, dialect: &DialectDef, op: &OpDef) {
        self.entry(format!("### {}", code(&op.name)), &op.summary, &op.description);
        let group = |group: &ValueDef| {
            let arity = match group.arity {
                Arity::Single => "",
                Arity::Optional => "optional: ",
                Arity::Variadic => "any number: ",
                Arity::VariadicOfVariadic(_) => "lists: ",
            };
            let name = if group.name.is_empty() { String::new() } else { code(&group.name) };
            [
                name,
                format!("{arity}{}", line(&dialect[group.constraint].summary)),
                line(&group.summary),
            ]
        };
        let attributes =
            op.attributes.iter().filter(|it| it.role != Role::SegmentSizes).map(|it| {
                let default =
                    it.default.as_ref().map(|expr| defaults::text(dialect, &it.kind, expr));
                let presence = match default {
                    Some(Some(value)) => format!("default {}: ", code(&value)),
                    Some(None) => "has a default: ".into(),
                    None if it.optional => "optional: ".into(),
                    None => String::new(),
                };
                [
                    code(&it.name),
                    format!("{presence}{}", line(&dialect[it.constraint].summary)),
                    line(&it.summary),
                ]
            });
        let derived =
            op.derived.iter().filter(|it| it.kind != DerivedKind::Untranslated).map(|it| {
                let of: Vec<_> = it
                    .of
                    .iter()
                    .filter_map(|&part| op.group(part))
                    .map(|group| code(&group.name))
                    .collect();
                [code(&it.name), format!("derived from {}", of.join(", ")), String::new()]
            });
        let header = |what| [what, "Constraint", "Meaning"];
        self.table(header("Operand"), op.operands.iter().map(group));
        self.table(header("Attribute"), attributes.chain(derived));
        self.table(header("Result"), op.results.iter().map(group));
        self.table(header("Region"), op.regions.iter().map(group));
        self.table(header("Successor"), op.successors.iter().map(group));
        if let Some(compute) = &op.compute {
            self.program("Computes", &compute.source);
        }
        self.program("Has the shapes", &op.shapes);
        self.program("Checks", &op.checks);
        self.traits(dialect, &op.traits);
        if let Effects::Only(effects) = &op.effects {
            let listed: Vec<_> = effects
                .iter()
                .map(|it| format!("{:?} of {}", it.kind, code(&it.resource)))
                .collect();
            self.0.push(format!(
                "Effects: {}.",
                if listed.is_empty() { "none".into() } else { listed.join(", ") }
            ));
        }
    }

    /// A text in the `compute` language: in a sentence if it is one line, and otherwise as a block.
    fn program(&mut self, lead: &str, text: &str) {
        match text.trim() {
            "" => {}
            line if !line.contains('\n') => self.0.push(format!("{lead} {}.", code(line))),
            _ => self.0.push(format!("{lead}:\n\n{}", code_block(text))),
        }
    }

    fn data(&mut self, dialect: &DialectDef, sigil: char, def: &DataDef) {
        let spelled = format!("{sigil}{}.{}", dialect.name, def.mnemonic);
        let name = if def.mnemonic.is_empty() { &*def.class } else { &spelled };
        self.entry(format!("### {}", code(name)), &def.summary, &def.description);
        let rows =
            def.parameters.iter().map(|it| [code(&it.name), code(&it.cpp_type), line(&it.summary)]);
        self.table(["Parameter", "Type", "Meaning"], rows);
        self.traits(dialect, &def.traits);
    }

    fn enumeration(&mut self, def: &EnumDef) {
        self.entry(format!("### {}", code(&def.class)), &def.summary, "");
        let rows = def
            .cases
            .iter()
            .map(|case| [code(&case.text), code(&case.symbol), case.value.to_string()]);
        self.table(["Case", "Symbol", "Value"], rows);
    }

    fn traits(&mut self, dialect: &DialectDef, traits: &[TraitDef]) {
        let shown = |found: &TraitDef| match found {
            TraitDef::Native { name, arguments } if !arguments.is_empty() => {
                code(&format!("{name}<{}>", arguments.join(", ")))
            }
            TraitDef::Native { name, .. } | TraitDef::Interface(name) => code(name),
            TraitDef::Predicate(id) => line(&dialect[*id].summary),
        };
        if !traits.is_empty() {
            self.0.push(format!(
                "Traits: {}.",
                traits.iter().map(shown).collect::<Vec<_>>().join("; ")
            ));
        }
    }

    fn table(&mut self, header: [&str; 3], rows: impl Iterator<Item = [String; 3]>) {
        let row = |cells: [String; 3]| {
            format!("\n| {} |", cells.map(|cell| cell.replace('|', "\\|")).join(" | "))
        };
        let body: String = rows.map(row).collect();
        if !body.is_empty() {
            self.0.push(format!("| {} |\n| --- | --- | --- |{body}", header.join(" | ")));
        }
    }
}

/// `text` without the indentation that all its lines share, in a fence that nothing in it can close.
fn code_block(text: &str) -> String {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let lines = text.lines().filter(|line| !line.trim().is_empty());
    // A function's text starts at its first word.
    let shared = lines.clone().skip(usize::from(indent(text) == 0)).map(indent).min().unwrap_or(0);
    let lines: Vec<&str> = lines.map(|line| &line[indent(line).min(shared)..]).collect();
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{}\n{fence}", lines.join("\n"))
}
