//! Turns the format of an op into steps, and checks that it binds every part once.

mod items;
mod whole;

use opsmith_description::dialect::{
    Clause, DataKind, DialectDef, DirectiveArgument, Item, OpDef, OpFormat, Part, Role,
    StandardDirective, Step,
};
use opsmith_diagnostics::Text;

use super::ambiguity::Ambiguities;
use super::spacing::Spacing;
use super::tree::{Kind, Node, first_parsed};
use super::{Reading, spelling, unescape};

pub(super) fn read(
    reading: &mut Reading,
    nodes: &[Node],
    op: &OpDef,
    dialect: &DialectDef,
) -> OpFormat {
    let spacing = Spacing::AFTER_WORD;
    let mut reader =
        Reader { reading, op, dialect, spacing, bound: Vec::new(), standard: Vec::new() };
    let mut steps = Vec::new();
    for node in nodes {
        reader.element(node, Position::Free, &mut steps);
    }
    reader.check_complete();
    let (inferences, infers_results) = reader.infer_types();
    let (spelled, has_prop_dict) = (reader.spelled_slots(), reader.is_bound(Item::PropDict));
    let standard_directives = reader.standard;
    Ambiguities { reading, op, dialect }.check(nodes, &[]);
    OpFormat {
        steps,
        inferences,
        infers_results,
        spelled,
        has_prop_dict,
        directives: std::mem::take(&mut reading.directives),
        standard_directives,
    }
}

/// Where an element stands.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    /// Outside optional groups.
    Free,
    /// First in an optional group.
    Guard,
    /// Later in one.
    Guarded,
}

struct Reader<'r, 'a> {
    reading: &'r mut Reading<'a>,
    op: &'r OpDef,
    dialect: &'r DialectDef,
    spacing: Spacing,
    bound: Vec<Item>,
    /// The standard directives so far.
    standard: Vec<Text>,
}

impl Reader<'_, '_> {
    fn element(&mut self, node: &Node, position: Position, out: &mut Vec<Step>) {
        match &node.kind {
            Kind::Literal("\\n") => out.push(Step::Newline),
            Kind::Literal(text @ ("" | " ")) => {
                self.spacing = Spacing { open: false, after_punctuation: text.is_empty() };
                out.extend((!text.is_empty()).then_some(Step::Space));
            }
            Kind::Literal(text) => self.spacing.literal(self.reading, node, text, out),
            Kind::Group(then, otherwise) => out.push(self.group(node, then, otherwise)),
            Kind::Clauses(clauses) => {
                out.push(Step::Clauses(clauses.iter().map(|nodes| self.clause(nodes)).collect()));
            }
            // A dictionary brings its own space.
            Kind::Word(word @ ("attr-dict" | "attr-dict-with-keyword" | "prop-dict")) => {
                self.spacing.after_punctuation = false;
                let item = self.bind(node);
                let has_keyword = *word == "attr-dict-with-keyword";
                out.extend(if has_keyword {
                    Some(Step::KeywordAttrDict)
                } else {
                    item.map(Step::Item)
                });
            }
            _ => {
                out.extend(self.spacing.before_value().then_some(Step::Space));
                out.extend(self.value(node, position));
            }
        }
    }

    fn value(&mut self, node: &Node, position: Position) -> Option<Step> {
        match &node.kind {
            Kind::Custom(name, nodes) => {
                let arguments: Vec<_> =
                    nodes.iter().filter_map(|node| self.argument(node)).collect();
                let name = Text::from((*name).to_owned());
                if StandardDirective::find(&name, &arguments, self.op).is_none() {
                    self.reading.directive(&name);
                } else if !self.standard.contains(&name) {
                    self.standard.push(name.clone());
                }
                return Some(Step::Custom { name, arguments });
            }
            Kind::Call("functional-type", nodes) if nodes.len() == 2 => {
                let [inputs, results] = [&nodes[0], &nodes[1]].map(|node| {
                    let item = self.types(node);
                    self.record(node, item)
                });
                return Some(Step::FunctionalType(inputs?, results?));
            }
            _ => {}
        }
        let qualified = node.unqualified().1;
        Some(match self.bind(node)? {
            item @ Item::Part(Part::Attribute(slot)) => {
                let attribute = &self.op.attributes[slot];
                let may_skip = attribute.optional && attribute.role == Role::Attribute;
                let optional =
                    position == Position::Guard || position == Position::Free && may_skip;
                match spelling::of_attribute(
                    self.reading.record,
                    attribute,
                    self.dialect,
                    qualified,
                ) {
                    Ok(spelling) => Step::Slot { slot, spelling, optional },
                    Err(name) => Step::Custom {
                        name: self.reading.directive(&name),
                        arguments: vec![DirectiveArgument::Bound(item)],
                    },
                }
            }
            item @ Item::TypeOf(part) if !qualified && !self.may_be_absent(item) => {
                let class = self.dialect[self.op.group(part)?.constraint].class.clone();
                class.map_or(Step::Item(item), |class| Step::StrippedType(part, class))
            }
            item => Step::Item(item),
        })
    }

    fn argument(&mut self, node: &Node) -> Option<DirectiveArgument> {
        match &node.kind {
            Kind::String(text) => Some(DirectiveArgument::Text(unescape(text))),
            Kind::Call("ref", nodes) if nodes.len() == 1 => {
                let item = self.checked(&nodes[0], self.item(&nodes[0]))?;
                if !self.is_bound(item) {
                    self.reading.refuse(&nodes[0], "`ref` must come after what it refers to");
                }
                Some(DirectiveArgument::Ref(item))
            }
            _ => match self.bind(node)? {
                Item::OperandTypes
                | Item::ResultTypes
                | Item::Operands
                | Item::Regions
                | Item::Successors => {
                    let message = "the arguments of `custom` are variables, their types, \
                                   dictionaries, strings and `ref`";
                    self.reading.refuse(node, message);
                    None
                }
                item => Some(DirectiveArgument::Bound(item)),
            },
        }
    }

    fn group(&mut self, group: &Node, then: &[Node], otherwise: &[Node]) -> Step {
        let inverted = self.reading.group_is_inverted(group, then, otherwise);
        let mut anchor = Vec::new();
        let [then, otherwise] =
            [(then, Position::Guard), (otherwise, Position::Guarded)].map(|(nodes, start)| {
                let mut steps = Vec::new();
                for (index, node) in nodes.iter().enumerate() {
                    let is_first = first_parsed(nodes) == Some(index);
                    self.check_in_group(node);
                    if node.is_anchor {
                        anchor = self.items_in(node);
                        self.check_anchor(node, &anchor);
                    }
                    if !(node.is_anchor && !is_first && self.flag(node, &mut steps)) {
                        self.element(
                            node,
                            if is_first { start } else { Position::Guarded },
                            &mut steps,
                        );
                    }
                }
                steps
            });
        Step::Group { anchor, inverted, then, otherwise }
    }

    fn check_in_group(&mut self, node: &Node) {
        if matches!(node.kind, Kind::Group(..) | Kind::Custom(..)) {
            return;
        }
        let is_allowed = |item| match item {
            Item::Part(Part::Attribute(_)) => true,
            _ => self.may_be_absent(item),
        };
        if matches!(node.kind, Kind::Clauses(_)) {
            self.reading.refuse(node, "`oilist` cannot stand in an optional group");
        } else if !self.items_in(node).into_iter().all(is_allowed) {
            let message = "this is always there, so it cannot stand in an optional group";
            self.reading.refuse(node, message);
        }
    }

    fn check_anchor(&mut self, node: &Node, items: &[Item]) {
        let is_custom = matches!(node.kind, Kind::Custom(..));
        // Other parts were checked as members of the group.
        let is_wrong = |&item: &Item| {
            (is_custom || matches!(item, Item::Part(Part::Attribute(_))))
                && !self.may_be_absent(item)
        };
        if matches!(node.kind, Kind::Literal(_) | Kind::Group(..)) || is_custom && items.is_empty()
        {
            self.reading.refuse(node, "an anchor must be a variable, a type, or `custom` of those");
        } else if items.iter().any(is_wrong) {
            self.reading.refuse(node, "an anchor must be optional, variadic or have a default");
        }
    }

    fn clause(&mut self, nodes: &[Node]) -> Clause {
        let (mut steps, mut anchor) = (Vec::new(), Vec::new());
        if nodes[0].is_white_space() || !matches!(nodes[0].kind, Kind::Literal(_)) {
            self.reading.refuse(&nodes[0], "a clause of `oilist` must start with a literal");
        }
        for node in nodes {
            for item in self.items_in(node) {
                if self.may_be_absent(item) {
                    anchor.push(item);
                } else if !matches!(item, Item::TypeOf(_)) {
                    let message = "this is always there, so it cannot stand in an `oilist` clause";
                    self.reading.refuse(node, message);
                }
            }
            if !(nodes.len() == 2 && self.flag(node, &mut steps)) {
                self.element(node, Position::Free, &mut steps);
            }
        }
        Clause { anchor, steps }
    }

    /// If `node` is a unit attribute or property, binds it with no text of its own.
    fn flag(&mut self, node: &Node, out: &mut Vec<Step>) -> bool {
        let Ok(Item::Part(Part::Attribute(slot))) = self.item(node) else { return false };
        let is_unit = self.op.attributes[slot].kind == DataKind::Unit;
        if is_unit {
            self.bind(node);
            out.push(Step::Flag(slot));
        }
        is_unit
    }
}
