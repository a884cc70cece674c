//! What a pattern builds.

use opsmith_description::dialect::{Arity, Callee, Expr, Head, NewOp, OpDef, Part, Term};
use opsmith_diagnostics::{bail, ensure};
use opsmith_tablegen::{Dag, DagArg, Record, Value};

use super::super::{string, text};
use super::{Kind, PatternReader, Read, check_count, is_directive, split_index, title};

fn constant(expr: Expr) -> Term {
    Term::Call { variable: None, callee: Callee::Expr(expr), arguments: Vec::new() }
}

impl<'a, 'r> PatternReader<'a, 'r> {
    /// The result dags, and the position of the first that replaces results of `root`.
    pub(super) fn results(&mut self, root: &OpDef) -> Read<(Vec<Term>, usize)> {
        let dags = self.dags_in("resultPatterns")?;
        let wanted = root.results.len();
        let (mut replacing, mut given) = (dags.len(), 0);
        while given < wanted && replacing > 0 {
            replacing -= 1;
            given += self.groups_given(dags[replacing], &dags);
        }
        ensure!(
            given == wanted,
            "`{}` has {wanted} results, but the pattern's last dags give {given}",
            root.name
        );
        let (mut terms, mut group) = (Vec::new(), 0);
        for (position, &dag) in dags.iter().enumerate() {
            let replaces = (position >= replacing).then_some(group);
            let (term, kind) = self.term(dag, replaces)?;
            if replaces.is_some() {
                ensure!(!matches!(kind, Kind::Attribute), "an attribute cannot replace a result");
                group += self.groups_given(dag, &dags);
            }
            terms.push(term);
        }
        Ok((terms, replacing))
    }

    /// How many groups of results one of the result dags stands for.
    fn groups_given(&self, dag: Dag<'r>, all: &[Dag<'r>]) -> usize {
        let picks_one = dag.name().is_some_and(|name| split_index(name).1.is_some());
        if let Some((_, op)) = self.op(dag).filter(|_| !picks_one) {
            return op.results.len();
        }
        if let Some(call) = dag.operator().as_record().filter(|it| it.is_a("NativeCodeCall")) {
            let returns = call.int("numReturns").ok().and_then(|it| usize::try_from(it).ok());
            return returns.filter(|_| !picks_one).unwrap_or(1);
        }
        let name = dag.args().next().and_then(|arg| arg.name);
        let name = name.filter(|_| is_directive(dag, "replaceWithValue"));
        let built = all.iter().find(|other| name.is_some() && other.name() == name);
        built.and_then(|&built| self.op(built)).map_or(1, |(_, op)| op.results.len())
    }

    pub(super) fn term(&mut self, dag: Dag<'r>, replaces: Option<usize>) -> Read<(Term, Kind<'a>)> {
        self.nested(|this| {
            if let Some((_, op)) = this.op(dag) {
                let new = this.new_op(dag, op, replaces)?;
                let kind = if new.result.is_some() { Kind::Values } else { Kind::Op(op) };
                return Ok((Term::Op(new.into()), kind));
            }
            let args: Vec<_> = dag.args().collect();
            match (dag.operator().as_record(), &args[..]) {
                (Some(call), _) if call.is_a("NativeCodeCall") => {
                    this.call(call, dag.name(), &args)
                }
                (_, &[arg]) if is_directive(dag, "replaceWithValue") => this.argument_term(arg),
                _ if is_directive(dag, "replaceWithValue") => {
                    bail!("`replaceWithValue` takes one value")
                }
                _ if is_directive(dag, "variadic") => {
                    Ok((Term::List(this.terms(&args)?), Kind::Values))
                }
                _ if is_directive(dag, "returnType") || is_directive(dag, "location") => {
                    bail!("`{}` must come after the arguments of an op", dag.operator())
                }
                _ => bail!(
                    "expected an op, a `NativeCodeCall` or `replaceWithValue`, but found `{}`",
                    dag.operator()
                ),
            }
        })
    }

    fn terms(&mut self, args: &[DagArg<'r>]) -> Read<Vec<Term>> {
        args.iter().map(|&arg| Ok(self.argument_term(arg)?.0)).collect()
    }

    fn call(
        &mut self,
        call: Record<'r>,
        name: Option<&'r str>,
        args: &[DagArg<'r>],
    ) -> Read<(Term, Kind<'a>)> {
        let is_location =
            |arg: &DagArg<'r>| arg.value.as_dag().is_some_and(|it| is_directive(it, "location"));
        let args: Vec<_> = args.iter().copied().filter(|arg| !is_location(arg)).collect();
        let arguments = self.terms(&args)?;
        let (name, index) = name.map(split_index).unzip();
        let variable = self.bind_new(name, Kind::Any)?;
        let term = self.native_call(call, variable, arguments)?;
        Ok(match variable.zip(index.flatten()) {
            Some((variable, index)) => {
                // The call binds the variable, and the second argument is what is kept.
                let callee = Callee::Expr(Expr::leaf(Head::Local(1)));
                let arguments = vec![term, Term::Item(variable, index)];
                (Term::Call { variable: None, callee, arguments }, Kind::Any)
            }
            None => (term, Kind::Any),
        })
    }

    fn argument_term(&mut self, arg: DagArg<'r>) -> Read<(Term, Kind<'a>)> {
        Ok(match (arg.value, arg.name) {
            (Value::Dag(dag), None) => self.term(dag, None)?,
            (Value::Dag(_), Some(name)) => {
                bail!("`${name}` goes after the def, as in `(AnOp:${name} ...)`")
            }
            (Value::Unset, None) => (constant(Expr::leaf(Head::Null)), Kind::Any),
            (Value::Record(call), name) if call.is_a("NativeCodeCall") => {
                let subject = name.map(|name| Ok(self.reference(name)?.0));
                (
                    self.native_call(call, None, subject.into_iter().collect::<Read<_>>()?)?,
                    Kind::Any,
                )
            }
            (value, name) => match (self.constant_attribute(value), name) {
                (Some(expr), _) => (constant(expr), Kind::Attribute),
                (None, Some(name)) => self.reference(name)?,
                (None, None) => bail!("expected a name, a constant or a dag, but found `{value}`"),
            },
        })
    }

    fn new_op(&mut self, dag: Dag<'r>, op: &'a OpDef, replaces: Option<usize>) -> Read<NewOp> {
        let mut args: Vec<_> = dag.args().collect();
        let (mut types, mut location) = (None, None);
        while let Some(last) = args.last().and_then(|arg| arg.value.as_dag()) {
            if is_directive(last, "returnType") {
                types = Some(last);
            } else if is_directive(last, "location") {
                location = Some(last);
            } else {
                break;
            }
            args.pop();
        }
        check_count(op, args.len())?;
        let mut arguments = Vec::new();
        for (arg, &part) in args.into_iter().zip(&op.arguments) {
            let (term, kind) = self.argument_term(arg)?;
            let is_single = op.group(part).is_some_and(|group| group.arity == Arity::Single);
            let found = match (part, kind) {
                (Part::Operand(_), Kind::Attribute) => Some("an attribute".to_owned()),
                (Part::Attribute(_), Kind::Values | Kind::Op(_)) => Some("a value".to_owned()),
                (_, Kind::Op(of)) if is_single && of.results.len() != 1 => {
                    Some(format!("the {} results of `{}`", of.results.len(), of.name))
                }
                _ => None,
            };
            if let Some(found) = found {
                bail!("{} of `{}` is given {found}", title(op, part), op.name);
            }
            arguments.push(term);
        }
        // These come after the arguments, whose names they may use.
        let types = types.map_or(Ok(Vec::new()), |types| self.return_types(types, op))?;
        let location = self.terms(&location.iter().flat_map(|it| it.args()).collect::<Vec<_>>())?;
        let (variable, result) = self.bind_op(dag, op)?;
        let replaces = replaces.filter(|_| result.is_none());
        Ok(NewOp { name: op.name.clone(), variable, result, arguments, types, replaces, location })
    }

    fn return_types(&mut self, dag: Dag<'r>, op: &OpDef) -> Read<Vec<Term>> {
        let types: Vec<_> = dag.args().map(|arg| self.type_term(arg)).collect::<Read<_>>()?;
        let (given, wanted) = (types.len(), op.results.len());
        let is_fixed = op.results.iter().all(|group| group.arity == Arity::Single);
        ensure!(
            given == wanted || !is_fixed,
            "`{}` has {wanted} results, but `returnType` gives {given}",
            op.name
        );
        Ok(types)
    }

    /// An argument of `returnType`.
    fn type_term(&mut self, arg: DagArg<'r>) -> Read<Term> {
        Ok(match arg.value {
            Value::String(cpp) => constant(self.translator.expression(cpp)),
            Value::Record(ty) if !string(ty, "builderCall").is_empty() => {
                constant(self.translator.expression(string(ty, "builderCall")))
            }
            _ => Term::TypeOf(self.argument_term(arg)?.0.into()),
        })
    }

    /// Builds a `ConstantAttr`, a `ConstantProp`, an enum's case, a number or a string.
    pub(super) fn constant_attribute(&mut self, value: Value<'r>) -> Option<Expr> {
        let leaf = |head| Some(Expr::leaf(head));
        match value {
            Value::Int(number) => leaf(Head::Int(number)),
            Value::String(words) => leaf(Head::Str(text(words))),
            Value::Record(it) if it.is_a("ConstantAttr") => {
                let builder = string(it.record("attr").ok()?, "constBuilderCall");
                let builder = if builder.is_empty() { "$0" } else { builder };
                Some(self.translator.expression(&builder.replace("$0", string(it, "value"))))
            }
            Value::Record(it) if it.is_a("ConstantProp") => {
                Some(self.translator.expression(string(it, "value")))
            }
            Value::Record(it) if it.is_a("EnumCase") => leaf(Head::Int(it.int("value").ok()?)),
            _ => None,
        }
    }
}
