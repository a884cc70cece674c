//! The fields of an op that are written in the `compute` language, and the functions that they call.

use std::ops::Range;

use opsmith_compute::{Form, Library, Mistake, Program, split_functions};
use opsmith_description::dialect::{Arity, Compute, DialectDef, OpDef, VerifiedShapes};
use opsmith_diagnostics::{Diagnostic, Diagnostics, Text};
use opsmith_tablegen::{Field, Record, Records};

use super::{Reader, bit, text};
use crate::cpp::element_types;

/// The functions that a spec defines in its `ComputeFunctions` records.
pub(super) struct Functions<'r> {
    /// Each one's name, the field that holds it, and its bytes there.
    definitions: Vec<(String, Field<'r>, Range<usize>)>,
    library: Library,
}

impl<'r> Functions<'r> {
    /// Finds them, and adds what is wrong with any of them to `errors`.
    pub fn of(records: &'r Records, errors: &mut Diagnostics) -> Self {
        let mut definitions: Vec<(String, Field<'r>, Range<usize>)> = Vec::new();
        for field in records.derived_from("ComputeFunctions").filter_map(|it| it.field("functions"))
        {
            let found = split_functions(source(field)).unwrap_or_else(|mistake| {
                errors.push(mistake.cause.at(field.place_in_text(mistake.span)));
                Vec::new()
            });
            for function in found {
                if let Some((name, other, span)) =
                    definitions.iter().find(|it| it.0 == function.name)
                {
                    let error = Diagnostic::error(format!("there is a function `{name}` already"));
                    let error = error.at(field.place_in_text(function.span.clone()));
                    errors.push(
                        error.note_at(other.place_in_text(span.clone()), "this is the other"),
                    );
                }
                definitions.push((function.name, field, function.span));
            }
        }
        let mut functions = Self { definitions, library: Library::default() };
        functions.forget_uses();
        for index in 0..functions.definitions.len() {
            let own = functions.library.check(index).err().filter(|it| it.function == Some(index));
            errors.extend(own.map(|Mistake { cause, span, .. }| {
                let (_, field, whole) = &functions.definitions[index];
                cause.at(field.place_in_text(whole.start + span.start..whole.start + span.end))
            }));
        }
        functions.forget_uses();
        functions
    }

    fn text(&self, index: usize) -> &'r str {
        let (_, field, span) = &self.definitions[index];
        &source(*field)[span.clone()]
    }

    fn forget_uses(&mut self) {
        let texts = self
            .definitions
            .iter()
            .enumerate()
            .map(|(at, it)| (it.0.clone(), self.text(at).to_owned()));
        self.library = Library::new(texts);
    }

    /// Those that the ops since the last call have reached.
    pub fn take_used(&mut self) -> Vec<(Text, Text)> {
        let used = (0..self.definitions.len()).filter(|&index| self.library.is_read(index));
        let used =
            used.map(|index| (text(&self.definitions[index].0), text(self.text(index)))).collect();
        self.forget_uses();
        used
    }
}

fn source(field: Field<'_>) -> &str {
    field.value().as_str().unwrap_or_default()
}

impl<'r> Reader<'_, 'r> {
    /// Fills in `compute`, `shapes` and what the verifier makes of them.
    pub(super) fn meaning(&mut self, record: Record<'r>, op: &mut OpDef, dialect: &DialectDef) {
        if !record.is_a("Semantics") {
            return;
        }
        if let Some((source, program)) =
            self.program(record, ("compute", Form::Compute), op, dialect)
        {
            let has_plain_results = op.results.iter().all(|result| result.arity == Arity::Single);
            let is_on_its_own = !program.is_elementwise()
                && !program.names_a_result()
                && program.variables().is_empty();
            op.compute = Some(Compute { source, gives_types: is_on_its_own && has_plain_results });
        }
        op.checks = self
            .program(record, ("checks", Form::Checks), op, dialect)
            .map(|it| it.0)
            .unwrap_or_default();
        op.shapes = self
            .program(record, ("shapes", Form::Shapes), op, dialect)
            .map(|it| it.0)
            .unwrap_or_default();
        let other = match () {
            () if bit(record, "hasShapeFunction") => Some("hasShapeFunction"),
            () => (!op.result_shapes.is_empty()).then_some("resultShapes"),
        };
        if let Some((other, field)) =
            other.zip(record.field("shapes")).filter(|_| !op.shapes.is_empty())
        {
            self.errors.push(
                field.error(format!("`{}` has both `shapes` and `{other}`; keep one", op.name)),
            );
        }
        op.verified_shapes = match (bit(record, "verifyShapes"), bit(record, "verifyOperandShapes"))
        {
            (true, _) => VerifiedShapes::Results,
            (_, true) => VerifiedShapes::Operands,
            _ => VerifiedShapes::Nothing,
        };
    }

    fn program(
        &mut self,
        record: Record<'r>,
        (name, form): (&str, Form),
        op: &OpDef,
        dialect: &DialectDef,
    ) -> Option<(Text, Program)> {
        let field = record.field(name).filter(|&field| !source(field).trim().is_empty())?;
        let elements =
            |group: usize| element_types(&dialect[op.operands[group].constraint].predicate);
        match Program::read(source(field), form, (dialect, op), &self.functions.library, &elements)
        {
            Ok(program) => {
                return Some((
                    text(source(field).trim_start_matches(['\r', '\n']).trim_end()),
                    program,
                ));
            }
            // A mistake in a function is reported once, where the function is.
            Err(Mistake { function: Some(_), .. }) => {}
            Err(Mistake { cause, span, .. }) => {
                self.errors.push(cause.at(field.place_in_text(span)))
            }
        }
        None
    }
}
