//! Turns the format of a type or attribute into steps, and checks that it binds every parameter.

use opsmith_description::dialect::{DataDef, DirectiveArgument, Item, ParameterFormat, Part, Step};

use super::spacing::Spacing;
use super::tree::{Kind, Node};
use super::{Reading, spelling, unescape};

pub(super) fn read(reading: &mut Reading, nodes: &[Node], def: &DataDef) -> ParameterFormat {
    let mut reader = Reader { reading, def, spacing: Spacing::AFTER_WORD, bound: Vec::new() };
    let steps = reader.sequence(nodes, None);
    for (slot, parameter) in def.parameters.iter().enumerate() {
        if !parameter.self_type && !reader.bound.contains(&slot) {
            let message = format!("the format leaves out the parameter `{}`", parameter.name);
            reader.reading.lacks(message, format!("add `${}`", parameter.name));
        }
    }
    ParameterFormat { steps, directives: std::mem::take(&mut reading.directives) }
}

struct Reader<'r, 'a> {
    reading: &'r mut Reading<'a>,
    def: &'r DataDef,
    spacing: Spacing,
    /// The slots that are bound so far, in order.
    bound: Vec<usize>,
}

impl Reader<'_, '_> {
    /// The steps of `nodes`. In an optional group, `anchor` receives the slots of its anchor.
    fn sequence(&mut self, nodes: &[Node], mut anchor: Option<&mut Vec<usize>>) -> Vec<Step> {
        let mut steps = Vec::new();
        for (index, node) in nodes.iter().enumerate() {
            let before = self.bound.len();
            self.element(node, &mut steps);
            let slots = self.bound[before..].to_vec();
            let next = nodes.get(index + 1).filter(|next| matches!(next.kind, Kind::Literal(",")));
            if let (Kind::Call("struct", _), Some(comma)) = (&node.kind, next)
                && slots.iter().any(|&slot| self.is_optional(slot))
            {
                let message = "this `,` could be taken as part of the `struct` before it, \
                               which has optional parameters";
                self.reading.refuse(comma, message);
            }
            let Some(anchor) = &mut anchor else { continue };
            if !matches!(node.kind, Kind::Group(..))
                && !slots.iter().all(|&slot| self.is_optional(slot))
            {
                self.reading.refuse(node, "the parameters in an optional group must be optional");
            }
            if node.is_anchor {
                let binds_nothing = matches!(node.kind, Kind::Custom(..)) && slots.is_empty();
                if binds_nothing || matches!(node.kind, Kind::Literal(_) | Kind::Group(..)) {
                    self.reading.refuse(
                        node,
                        "an anchor must be a parameter, or a directive that binds one",
                    );
                }
                **anchor = slots;
            }
        }
        steps
    }

    fn element(&mut self, node: &Node, out: &mut Vec<Step>) {
        match &node.kind {
            Kind::Literal(text) if node.is_white_space() => {
                self.spacing.open = false;
                match *text {
                    "" => self.spacing.after_punctuation = true,
                    " " => out.push(Step::Space),
                    _ => out.push(Step::Newline),
                }
            }
            Kind::Literal(text) => self.spacing.literal(self.reading, node, text, out),
            Kind::Group(then, otherwise) => {
                let inverted = self.reading.group_is_inverted(node, then, otherwise);
                let (mut anchor, spacing) = (Vec::new(), self.spacing);
                let then = self.sequence(then, Some(&mut anchor));
                self.spacing = spacing;
                let otherwise = self.sequence(otherwise, Some(&mut anchor));
                out.push(Step::Group {
                    anchor: anchor.into_iter().map(item).collect(),
                    inverted,
                    then,
                    otherwise,
                });
            }
            _ => {
                let before = self.bound.len();
                let step = self.value(node);
                let slots = &self.bound[before..];
                let may_be_empty = !matches!(node.kind, Kind::Custom(..))
                    && slots.iter().all(|&slot| self.is_optional(slot));
                if self.spacing.before_value() {
                    out.push(if may_be_empty {
                        Step::SpaceBefore(slots.to_vec())
                    } else {
                        Step::Space
                    });
                }
                out.extend(step);
            }
        }
    }

    fn value(&mut self, node: &Node) -> Option<Step> {
        match &node.kind {
            Kind::Word("params") => Some(Step::Fields { named: false, fields: self.all(node) }),
            Kind::Call("struct", nodes) => {
                let fields = nodes.iter().flat_map(|node| self.fields(node)).collect();
                Some(Step::Fields { named: true, fields })
            }
            Kind::Custom(name, nodes) => {
                let arguments = nodes.iter().filter_map(|node| self.argument(node)).collect();
                Some(Step::Custom { name: self.reading.directive(name), arguments })
            }
            _ => {
                let slot = self.bind(node)?;
                Some(self.slot(slot, node.unqualified().1, self.is_optional(slot)))
            }
        }
    }

    /// The fields that one argument of `struct` gives.
    fn fields(&mut self, node: &Node) -> Vec<(usize, Step)> {
        let field = match &node.kind {
            Kind::Word("params") => return self.all(node),
            Kind::Custom(_, nodes)
                if nodes.len() == 1 && matches!(nodes[0].kind, Kind::Variable(_)) =>
            {
                let before = self.bound.len();
                let step = self.value(node);
                self.bound.get(before).copied().zip(step)
            }
            Kind::Custom(..) => {
                self.reading
                    .refuse(node, "`custom` in a `struct` takes one parameter and nothing else");
                self.value(node);
                None
            }
            _ => self.bind(node).map(|slot| (slot, self.slot(slot, node.unqualified().1, false))),
        };
        field.into_iter().collect()
    }

    fn all(&mut self, node: &Node) -> Vec<(usize, Step)> {
        let slots =
            (0..self.def.parameters.len()).filter(|&slot| !self.def.parameters[slot].self_type);
        let field = |slot| {
            self.record(node, slot);
            (slot, self.slot(slot, false, false))
        };
        slots.collect::<Vec<_>>().into_iter().map(field).collect()
    }

    fn argument(&mut self, node: &Node) -> Option<DirectiveArgument> {
        match &node.kind {
            Kind::String(text) => Some(DirectiveArgument::Text(unescape(text))),
            Kind::Call("ref", nodes) if nodes.len() == 1 => {
                let slot = self.find(&nodes[0])?;
                if !self.bound.contains(&slot) && !self.def.parameters[slot].self_type {
                    self.reading.refuse(&nodes[0], "`ref` must come after what it refers to");
                }
                Some(DirectiveArgument::Ref(item(slot)))
            }
            _ => self.bind(node).map(item).map(DirectiveArgument::Bound),
        }
    }

    fn slot(&mut self, slot: usize, qualified: bool, optional: bool) -> Step {
        let name = match spelling::of_parameter(
            self.reading.record,
            &self.def.parameters[slot],
            qualified,
        ) {
            Ok(spelling) => return Step::Slot { slot, spelling, optional },
            Err(name) => self.reading.directive(&name),
        };
        let step = Step::Custom { name, arguments: vec![DirectiveArgument::Bound(item(slot))] };
        if !optional {
            return step;
        }
        let (anchor, then) = (vec![item(slot)], vec![step]);
        Step::Group { anchor, inverted: false, then, otherwise: Vec::new() }
    }

    fn find(&mut self, node: &Node) -> Option<usize> {
        let names = || self.def.parameters.iter().map(|parameter| &*parameter.name);
        match node.unqualified().0.kind {
            Kind::Variable(name) => {
                let slot = names().position(|known| known == name);
                if slot.is_none() {
                    let message = format!("`{}` has no parameter `{name}`", self.def.class);
                    self.reading.refuse_name(node, message, name, names().collect());
                }
                return slot;
            }
            Kind::Word(name) | Kind::Call(name, _)
                if !matches!(name, "params" | "struct" | "ref" | "qualified") =>
            {
                let message =
                    format!("the format of a type or attribute has no directive `{name}`");
                self.reading.refuse_name(node, message, name, vec!["params", "struct", "custom"]);
            }
            _ => self.reading.refuse(node, "expected a parameter"),
        }
        None
    }

    fn bind(&mut self, node: &Node) -> Option<usize> {
        let slot = self.find(node)?;
        self.record(node, slot);
        Some(slot)
    }

    fn record(&mut self, node: &Node, slot: usize) {
        if self.bound.contains(&slot) {
            let name = &self.def.parameters[slot].name;
            self.reading.refuse(node, format!("the format has the parameter `{name}` already"));
        }
        self.bound.push(slot);
    }

    fn is_optional(&self, slot: usize) -> bool {
        self.def.parameters[slot].optional
    }
}

fn item(slot: usize) -> Item {
    Item::Part(Part::Attribute(slot))
}
