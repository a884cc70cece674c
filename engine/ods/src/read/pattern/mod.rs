//! `Pattern` records: MLIR's declarative rewrite rules, and compositions.

mod callee;
mod result;
mod source;

use std::cmp::Reverse;

use opsmith_description::dialect::{AttributeDef, DialectDef, OpDef, Part, PatternDef, Term};
use opsmith_diagnostics::{Diagnostic, Diagnostics, bail, ensure};
use opsmith_tablegen::{Dag, Record, Records, Value};

use super::classes::op_name;
use super::{Dialect, string, text};
use crate::cpp::Translator;

type Read<T> = Result<T, Diagnostic>;

/// How deep the dags of a pattern may nest, and how many there may be.
const DEEPEST: usize = 64;
const MOST_DAGS: usize = 10_000;

/// Gives each pattern to the dialect of the op that it replaces, and each composition to its op.
pub(super) fn read_all<'r>(
    records: &'r Records,
    translator: &mut Translator<'r>,
    dialects: &mut [Dialect],
    errors: &mut Diagnostics,
) {
    // The description of an op with mistakes is not to be relied on.
    if errors.has_errors() {
        return;
    }
    let mut found = Vec::new();
    for record in records.derived_from("Pattern").filter(|it| it.get("sourcePattern").is_some()) {
        let reader = PatternReader {
            record,
            dialects,
            translator,
            symbols: Vec::new(),
            choices: 0,
            matched_ops: 0,
            depth: 0,
            dags: 0,
        };
        match reader.pattern() {
            Ok(pattern) => found.push((record.is_a("Composition"), pattern)),
            Err(error) if error.place().is_some() => errors.push(error),
            Err(error) => errors.push(error.at(record.place())),
        }
    }
    found.sort_by_key(|(_, it)| (Reverse(it.benefit), it.place.file.clone(), it.place.line));
    for Dialect { def, .. } in dialects {
        let is_own = |(_, it): &mut (bool, PatternDef)| def.op_index(&it.source.name).is_some();
        let own: Vec<_> = found.extract_if(.., is_own).collect();
        hand_over(def, own);
    }
}

fn hand_over(dialect: &mut DialectDef, found: Vec<(bool, PatternDef)>) {
    let (compositions, patterns): (Vec<_>, Vec<_>) = found.into_iter().partition(|it| it.0);
    dialect.patterns = patterns.into_iter().map(|(_, pattern)| pattern).collect();
    if !compositions.is_empty() {
        let complete = |op: &OpDef| {
            let own = compositions.iter().map(|it| &it.1).filter(|it| it.source.name == op.name);
            OpDef { compositions: own.cloned().collect(), ..op.clone() }
        };
        dialect.ops = dialect.ops.iter().map(complete).collect();
    }
}

/// What a symbol or a term stands for.
#[derive(Clone, Copy)]
enum Kind<'a> {
    Values,
    Attribute,
    Op(&'a OpDef),
    /// What a function gives.
    Any,
}

/// Reads one pattern.
struct PatternReader<'a, 'r> {
    record: Record<'r>,
    dialects: &'a [Dialect],
    translator: &'a mut Translator<'r>,
    /// By the number of their variable.
    symbols: Vec<(&'r str, Kind<'a>)>,
    choices: usize,
    matched_ops: i64,
    depth: usize,
    dags: usize,
}

impl<'a, 'r> PatternReader<'a, 'r> {
    fn pattern(mut self) -> Read<PatternDef> {
        let record = self.record;
        let source = record.dag("sourcePattern")?;
        let Some((dialect, root)) = self.op(source) else {
            bail!("a pattern must start with an op, not `{}`", source.operator());
        };
        self.translator.enter(&dialect.namespace);
        if record.is_a("Composition") {
            let has_meaning =
                root.compute.is_some() || root.declares(opsmith_description::dialect::Hook::Kernel);
            ensure!(
                !has_meaning,
                "`{}` has a composition, so it must have neither `compute` nor `hasKernel`",
                root.name
            );
        }
        let source = self.op_matcher(source, root)?;
        let conditions = self.dags_in("constraints")?.into_iter().map(|dag| self.condition(dag));
        let conditions = conditions.collect::<Read<_>>()?;
        let (results, replacing) = self.results(root)?;
        let supplemental = self.dags_in("supplementalPatterns")?.into_iter();
        let supplemental = supplemental.map(|dag| Ok(self.term(dag, None)?.0));
        let supplemental = supplemental.collect::<Read<_>>()?;
        Ok(PatternDef {
            name: text(if record.is_anonymous() { "" } else { record.name() }),
            group: text(string(record, "patternGroup")),
            benefit: self.matched_ops.saturating_add(self.added_benefit()?),
            source,
            variables: self.symbols.len(),
            choices: self.choices,
            conditions,
            results,
            replacing,
            supplemental,
            place: record.place(),
        })
    }

    fn added_benefit(&self) -> Read<i64> {
        let dag = self.record.dag("benefitDelta")?;
        match dag.args().map(|arg| arg.value.as_int()).collect::<Vec<_>>()[..] {
            [Some(added)] if is_directive(dag, "addBenefit") => Ok(added),
            _ => bail!(
                "expected a benefit such as `(addBenefit 1)`, but found `{}`",
                Value::Dag(dag)
            ),
        }
    }

    fn dags_in(&self, field: &str) -> Read<Vec<Dag<'r>>> {
        let items =
            self.record.get(field).and_then(Value::as_list).into_iter().flat_map(|it| it.iter());
        let dag = |item: Value<'r>| {
            item.as_dag()
                .ok_or_else(|| Diagnostic::error(format!("expected a dag, but found `{item}`")))
        };
        items.map(dag).collect()
    }

    /// The op that a dag starts with.
    fn op(&self, dag: Dag<'r>) -> Option<(&'a DialectDef, &'a OpDef)> {
        let name = op_name(dag.operator().as_record().filter(|record| record.is_a("Op"))?);
        let mut dialects = self.dialects.iter().map(|dialect| &dialect.def);
        dialects.find_map(|def| Some((def, &def.ops[def.op_index(&name)?])))
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        ensure!(self.depth < DEEPEST, OverLimit: "the pattern nests more than {DEEPEST} levels deep");
        ensure!(self.dags < MOST_DAGS, OverLimit: "the pattern has more than {MOST_DAGS} parts");
        (self.depth, self.dags) = (self.depth + 1, self.dags + 1);
        let outcome = read(self);
        self.depth -= 1;
        outcome
    }

    fn variable(&self, name: &str) -> Option<usize> {
        self.symbols.iter().position(|(known, _)| *known == name)
    }

    /// Binds a name that must be new. `$_` binds nothing.
    fn bind_new(&mut self, name: Option<&'r str>, kind: Kind<'a>) -> Read<Option<usize>> {
        let Some(name) = name.filter(|&name| name != "_") else { return Ok(None) };
        ensure!(self.variable(name).is_none(), "`${name}` is bound twice");
        self.symbols.push((name, kind));
        Ok(Some(self.symbols.len() - 1))
    }

    /// Binds the name of an op's dag, and gives the result that a `__N` after it picks.
    fn bind_op(&mut self, dag: Dag<'r>, op: &'a OpDef) -> Read<(Option<usize>, Option<usize>)> {
        let (name, result) = dag.name().map(split_index).unzip();
        let result = result.flatten();
        result.map_or(Ok(()), |index| check_result(op, index))?;
        Ok((self.bind_new(name, Kind::Op(op))?, result))
    }

    /// What `$name` or `$name__N` stands for.
    fn reference(&self, written: &str) -> Read<(Term, Kind<'a>)> {
        if let Some(variable) = self.variable(written) {
            return Ok((Term::Variable(variable), self.symbols[variable].1));
        }
        let (name, index) = split_index(written);
        let (Some(variable), Some(index)) = (self.variable(name), index) else {
            let error = Diagnostic::error(format!("`${name}` is not bound at this point"));
            return Err(error.suggest(name, self.symbols.iter().map(|(known, _)| *known)));
        };
        let kind = match self.symbols[variable].1 {
            Kind::Op(op) => check_result(op, index).map(|()| Kind::Values)?,
            Kind::Any => Kind::Any,
            _ => bail!("`${name}` is not an op, so `${written}` means nothing"),
        };
        Ok((Term::Item(variable, index), kind))
    }
}

fn is_directive(dag: Dag<'_>, name: &str) -> bool {
    dag.operator().as_record().is_some_and(|operator| operator.name() == name)
}

/// Splits `name__2`.
fn split_index(written: &str) -> (&str, Option<usize>) {
    let split =
        written.rsplit_once("__").and_then(|(name, index)| Some((name, index.parse().ok()?)));
    split.map_or((written, None), |(name, index)| (name, Some(index)))
}

fn check_result(op: &OpDef, index: usize) -> Read<()> {
    let count = op.results.len();
    let is_open = count == 1 && op.results[0].arity != opsmith_description::dialect::Arity::Single;
    ensure!(
        index < count || is_open,
        "`{}` has {count} results, so it has no result {index}",
        op.name
    );
    Ok(())
}

/// Checks the number of an op's arguments. Attributes at the end may go unsaid if they need no value.
fn check_count(op: &OpDef, given: usize) -> Read<()> {
    let needs_none = |it: &AttributeDef| it.optional || it.default.is_some();
    let may_be_left_out =
        |part: &Part| matches!(*part, Part::Attribute(slot) if needs_none(&op.attributes[slot]));
    if op.arguments.get(given..).is_some_and(|rest| rest.iter().all(may_be_left_out)) {
        return Ok(());
    }
    let names: Vec<_> = op.arguments.iter().map(|&part| title(op, part)).collect();
    let message = format!("`{}` takes {} arguments, but is given {given}", op.name, names.len());
    Err(Diagnostic::error(message).note(format!("it takes: {}", names.join(", "))))
}

/// How messages call an argument of an op.
fn title(op: &OpDef, part: Part) -> String {
    let name = op.parts().find(|&(_, found)| found == part).map_or("", |(name, _)| name);
    let noun = if matches!(part, Part::Attribute(_)) { "attribute" } else { "operand" };
    if name.is_empty() { format!("an {noun}") } else { format!("the {noun} `{name}`") }
}
