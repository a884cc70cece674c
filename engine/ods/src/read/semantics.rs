//! What `opsmith/Semantics.td` adds to an op.

use opsmith_description::dialect::{
    Arity, DerivedDef, DerivedKind, Expr, OpDef, Part, ResultShape,
};
use opsmith_diagnostics::{Diagnostic, Place};
use opsmith_tablegen::{DagArg, Record};

use super::op::{entry_place, shown};
use super::{Reader, bit, child, children, string, text};

impl<'r> Reader<'_, 'r> {
    /// Those in `derived`, and the fields that hold a `DerivedAttr`, as upstream writes them.
    pub(super) fn derived(&mut self, record: Record<'r>, op: &OpDef) -> Vec<DerivedDef> {
        let mut listed = Vec::new();
        if record.is_a("Semantics") {
            for entry in self.entries(record, "derived", "ins") {
                let place = entry_place(record, "derived", entry.name.unwrap_or(""));
                match (entry.name, entry.value.as_record().filter(|it| it.is_a("DerivedAttr"))) {
                    (Some(name), Some(attribute)) => listed.push((name, attribute, place)),
                    _ => {
                        let message = "expected a derived attribute with a name, such as `ElementTypeOf<[\"x\"]>:$T`";
                        self.errors.push(Diagnostic::error(message).at(place));
                    }
                }
            }
        }
        for field in record.fields() {
            if let Some(attribute) = field.value().as_record().filter(|it| it.is_a("DerivedAttr")) {
                listed.push((field.name(), attribute, field.place()));
            }
        }
        let mut all: Vec<DerivedDef> = Vec::new();
        for (name, attribute, place) in listed {
            if op.slot(name).is_some() || all.iter().any(|earlier| earlier.name == name) {
                let message = format!("`{}` has two attributes named `{name}`", op.name);
                self.errors.push(Diagnostic::error(message).at(place.clone()));
            }
            all.push(self.one_derived(op, name, attribute, &place));
        }
        all
    }

    fn one_derived(
        &mut self,
        op: &OpDef,
        name: &str,
        record: Record<'r>,
        place: &Place,
    ) -> DerivedDef {
        let classes = [
            ("ElementTypeOf", DerivedKind::ElementType),
            ("CountOf", DerivedKind::Count),
            ("ElementTypesOf", DerivedKind::ElementTypes),
            ("ShapesOf", DerivedKind::Shapes),
        ];
        let kind =
            classes.iter().find(|(class, _)| record.is_a(class) && record.is_a("DerivedFrom"));
        let Some(&(_, kind)) = kind else {
            let kind = DerivedKind::Untranslated;
            return DerivedDef { name: text(name), kind, of: Vec::new(), default: None };
        };
        let names = self.keep(record.string_list("derivedFrom")).unwrap_or_default();
        let of = self.parts(op, &names, place);
        if names.is_empty()
            || of.iter().any(|part| !matches!(part, Part::Operand(_) | Part::Result(_)))
        {
            let message = format!("`{name}` must be derived from operands and results");
            self.errors.push(Diagnostic::error(message).at(place.clone()));
        }
        let default =
            if let Some(ty) = child(record, "defaultType").filter(|ty| ty.name() != "NoneType") {
                let call = self.builder_call(ty, place);
                call.map(|call| format!("::mlir::TypeAttr::get({call})"))
            } else {
                let count = record
                    .get("defaultCount")
                    .and_then(|count| count.as_int())
                    .filter(|&count| count >= 0);
                count.map(|count| format!("$_builder.getI64IntegerAttr({count})"))
            };
        let default = default.map(|cpp| self.translator.expression(&cpp));
        DerivedDef { name: text(name), kind, of, default }
    }

    /// Builds `ty`, which `owner` needs to be one particular type.
    pub(super) fn built_type(&mut self, owner: Record<'r>, ty: Record<'r>) -> Option<Expr> {
        self.builder_call(ty, &owner.place()).map(|call| self.translator.expression(&call))
    }

    fn builder_call(&mut self, ty: Record<'r>, place: &Place) -> Option<String> {
        let is_optional = |parameter: DagArg<'r>| {
            parameter.value.as_record().is_some_and(|it| !string(it, "defaultValue").is_empty())
        };
        if ty.is_a("TypeDef") && ty.dag("parameters").is_ok_and(|all| all.args().all(is_optional)) {
            return Some(format!("$_builder.getType<{}>()", string(ty, "cppType")));
        }
        let call =
            Some(string(ty, "builderCall")).filter(|call| !call.is_empty()).map(String::from);
        let message =
            || format!("expected one particular type, but {} has no `builderCall`", shown(ty));
        self.keep(call.ok_or_else(|| Diagnostic::error(message()).at(place.clone())))
    }

    pub(super) fn result_shapes(&mut self, record: Record<'r>, op: &OpDef) -> Vec<ResultShape> {
        let Some(field) = record.field("resultShapes") else { return Vec::new() };
        let shapes = children(record, "resultShapes");
        let (given, declared) = (shapes.len(), op.results.len());
        if given > 0 && given != declared {
            let message = format!(
                "`{}` declares {declared} results, but `resultShapes` has {given} entries",
                op.name
            );
            self.errors.push(field.error(message));
            return Vec::new();
        }
        if given > 0 && bit(record, "hasShapeFunction") {
            let message =
                format!("`{}` has both `resultShapes` and `hasShapeFunction`; keep one", op.name);
            self.errors.push(field.error(message));
        }
        let read = |(result, &shape)| self.result_shape(op, result, shape, &field.place());
        shapes.iter().enumerate().filter_map(read).collect()
    }

    fn result_shape(
        &mut self,
        op: &OpDef,
        result: usize,
        shape: Record<'r>,
        place: &Place,
    ) -> Option<ResultShape> {
        let error = |message: String| Diagnostic::error(message).at(place.clone());
        let operand = |name: &str| match op.part(name) {
            Some(Part::Operand(group)) => Ok(group),
            _ => {
                let known = op.operands.iter().map(|group| &*group.name);
                Err(error(format!("`{}` has no operand `{name}`", op.name)).suggest(name, known))
            }
        };
        let like = |name: &str| {
            let group = operand(name)?;
            if op.operands[group].arity != Arity::Single
                && op.results[result].arity == Arity::Single
            {
                return Err(error(format!(
                    "`{name}` is not one value, so one result cannot be like it"
                )));
            }
            Ok(ResultShape::Like(group))
        };
        let fixed = |extents: Vec<i64>| match extents.iter().find(|&&extent| extent < -1) {
            Some(extent) => Err(error(format!("an extent must be -1 or more, but is {extent}"))),
            None => Ok(ResultShape::Fixed(extents)),
        };
        self.keep(if shape.is_a("ShapeLike") {
            like(string(shape, "operand"))
        } else if shape.is_a("BroadcastOf") {
            let groups = shape
                .string_list("operands")
                .and_then(|names| names.into_iter().map(operand).collect());
            groups.map(ResultShape::Broadcast)
        } else if shape.is_a("FixedShape") {
            shape.int_list("extents").and_then(fixed)
        } else {
            Ok(ResultShape::Declared)
        })
    }
}
