//! What a pattern looks for: its source dag and its constraints.

use opsmith_description::dialect::{Arity, Matcher, OpDef, OpMatcher, Part, Term};
use opsmith_diagnostics::{bail, ensure};
use opsmith_tablegen::{Dag, DagArg, Value};

use super::{Kind, PatternReader, Read, check_count, is_directive, title};

/// Each `either` doubles the number of ways to try.
const MOST_CHOICES: usize = 10;

impl<'a, 'r> PatternReader<'a, 'r> {
    pub(super) fn op_matcher(&mut self, dag: Dag<'r>, op: &'a OpDef) -> Read<OpMatcher> {
        self.matched_ops += 1;
        let (variable, result) = self.bind_op(dag, op)?;
        let (mut written, mut swaps) = (Vec::new(), Vec::new());
        for arg in dag.args() {
            match arg.value.as_dag().filter(|&inner| is_directive(inner, "either")) {
                Some(pair) => {
                    let parts = op.arguments.iter().skip(written.len()).take(2);
                    let operands = parts.filter(|part| matches!(part, Part::Operand(_))).count();
                    ensure!(
                        pair.args().len() == 2 && operands == 2,
                        "`either` must stand for two operands of `{}`",
                        op.name
                    );
                    ensure!(
                        self.choices < MOST_CHOICES,
                        OverLimit: "a pattern may have {MOST_CHOICES} `either`s"
                    );
                    swaps.push((self.choices, written.len()));
                    self.choices += 1;
                    written.extend(pair.args());
                }
                None => written.push(arg),
            }
        }
        check_count(op, written.len())?;
        let mut arguments = Vec::new();
        for (arg, &part) in written.into_iter().zip(&op.arguments) {
            let matcher = self.argument(arg, op, part);
            let within = || format!("in {} of `{}`", title(op, part), op.name);
            let locate = |error: opsmith_diagnostics::Diagnostic| match error.notes() {
                [] => error.note(within()),
                _ => error,
            };
            arguments.push(matcher.map_err(locate)?);
        }
        Ok(OpMatcher { name: op.name.clone(), variable, result, arguments, swaps })
    }

    fn argument(&mut self, arg: DagArg<'r>, op: &OpDef, part: Part) -> Read<Matcher> {
        let Some(group) = op.group(part) else { return self.leaf_matcher(arg, Kind::Attribute) };
        let is_list = !matches!(group.arity, Arity::Single | Arity::Optional);
        match arg.value.as_dag() {
            Some(dag) if is_directive(dag, "variadic") => {
                ensure!(group.arity != Arity::Single, "`variadic` needs a variadic operand");
                let variable = self.bind_shared(dag.name().or(arg.name), Kind::Values)?;
                let items = dag.args().map(|item| self.operand(item)).collect::<Read<_>>()?;
                Ok(Matcher::Variadic { variable, items })
            }
            Some(_) if is_list => bail!("ops in a variadic operand go inside `(variadic ...)`"),
            _ => self.operand(arg),
        }
    }

    fn operand(&mut self, arg: DagArg<'r>) -> Read<Matcher> {
        let Some(dag) = arg.value.as_dag() else { return self.leaf_matcher(arg, Kind::Values) };
        ensure!(
            arg.name.is_none(),
            "the name of an op goes after its def, as in `(AnOp:$name ...)`"
        );
        self.nested(|this| {
            if let Some((_, op)) = this.op(dag) {
                return Ok(Matcher::Op(this.op_matcher(dag, op)?.into()));
            }
            let Some(call) = dag.operator().as_record().filter(|it| it.is_a("NativeCodeCall"))
            else {
                bail!("expected an op or a `NativeCodeCall`, but found `{}`", dag.operator());
            };
            this.matched_ops += 1;
            let variable = this.bind_shared(dag.name(), Kind::Values)?;
            let outputs = dag.args().map(|output| this.leaf_matcher(output, Kind::Any));
            let outputs = outputs.collect::<Read<_>>()?;
            Ok(Matcher::Call { variable, callee: this.destructor(call), outputs })
        })
    }

    fn leaf_matcher(&mut self, arg: DagArg<'r>, kind: Kind<'a>) -> Read<Matcher> {
        let check = match (arg.value, kind) {
            (Value::Unset, _) => None,
            (Value::Record(it), Kind::Values | Kind::Any) if it.is_a("TypeConstraint") => {
                Some(self.predicate(it, 1)?)
            }
            (value, Kind::Values) => bail!("expected a type constraint, but found `{value}`"),
            (value, _) => Some(self.attribute_check(value)?),
        };
        Ok(Matcher::Leaf { variable: self.bind_shared(arg.name, kind)?, check })
    }

    /// Binds a name that may occur again, and must then stand for the same thing.
    fn bind_shared(&mut self, name: Option<&'r str>, kind: Kind<'a>) -> Read<Option<usize>> {
        let Some((name, variable)) = name.and_then(|name| Some((name, self.variable(name)?)))
        else {
            return self.bind_new(name, kind);
        };
        match (self.symbols[variable].1, kind) {
            (Kind::Attribute, Kind::Values) | (Kind::Values | Kind::Op(_), Kind::Attribute) => {
                bail!("`${name}` stands for both a value and an attribute")
            }
            _ => Ok(Some(variable)),
        }
    }

    /// `(AConstraint $a, $b)` or `(AConstraint:$a)`.
    pub(super) fn condition(&mut self, dag: Dag<'r>) -> Read<Term> {
        let Some(constraint) = dag.operator().as_record().filter(|it| it.is_a("Constraint")) else {
            bail!("expected a constraint, but found `{}`", dag.operator());
        };
        let mut arguments = Vec::new();
        for arg in dag.args() {
            let (Value::Unset, Some(name)) = (arg.value, arg.name) else {
                bail!("a constraint takes names such as `$x`, but is given `{}`", arg.value);
            };
            arguments.push(self.reference(name)?.0);
        }
        let count = arguments.len();
        let mut callee = self.predicate(constraint, count.max(dag.name().iter().len()))?;
        if let Some(name) = dag.name() {
            // `$_self` goes first, so the numbered arguments move up.
            callee = super::callee::shifted(callee, usize::from(count > 0));
            arguments.insert(0, self.reference(name)?.0);
        }
        if constraint.is_a("TypeConstraint") {
            ensure!(arguments.len() == 1, "a type constraint takes one value");
            arguments = arguments.into_iter().map(|it| Term::TypeOf(it.into())).collect();
        }
        Ok(Term::Call { variable: None, callee, arguments })
    }
}
