//! The functions in a pattern: constraints and `NativeCodeCall`s.

use opsmith_description::dialect::{Callee, Expr, Head, Intrinsic, Term, Word};
use opsmith_diagnostics::{bail, ensure};
use opsmith_tablegen::{Record, Value};

use super::super::{child, string, text};
use super::{PatternReader, Read};

impl<'r> PatternReader<'_, 'r> {
    /// A constraint on `count` arguments. C++ outside the grammar becomes a word named after the def.
    pub(super) fn predicate(&mut self, constraint: Record<'r>, count: usize) -> Read<Callee> {
        if let Some(intrinsic) = intrinsic(constraint, count)? {
            return Ok(intrinsic);
        }
        let predicate = child(constraint, "predicate");
        let expr = predicate.map_or(Expr::TRUE, |it| self.translator.predicate(it));
        Ok(Callee::Expr(if expr.has_opaque_part() && !constraint.is_anonymous() {
            let arguments = (0..count).map(|index| Expr::leaf(Head::Local(index as u32)));
            Expr::new(Head::Unknown(text(constraint.name())), arguments)
        } else {
            with_locals(&expr, count)?
        }))
    }

    /// What an attribute in a source pattern is checked with.
    pub(super) fn attribute_check(&mut self, value: Value<'r>) -> Read<Callee> {
        let is_constraint =
            |it: &Record<'r>| it.is_a("AttrConstraint") || it.is_a("PropConstraint");
        if let Some(constraint) = value.as_record().filter(is_constraint) {
            return self.predicate(constraint, 1);
        }
        let Some(constant) = self.constant_attribute(value) else {
            bail!("expected an attribute constraint, but found `{value}`");
        };
        Ok(Callee::Expr(Expr::new(Head::Call(Word::Equal), [Expr::leaf(Head::Subject), constant])))
    }

    /// A `NativeCodeCall` in a source pattern. It is a word that gives what the C++ would store.
    pub(super) fn destructor(&mut self, call: Record<'r>) -> Callee {
        if call.name() == "ConstantLikeMatcher" {
            return Callee::Intrinsic(Intrinsic::Constant, text(""));
        }
        let expr = self.expression(call, 0);
        let is_input = |arg: &&Expr| with_locals(arg, 0).is_ok();
        Callee::Expr(match &expr.head {
            _ if !call.is_anonymous() => {
                Expr::new(Head::Unknown(text(call.name())), [Expr::leaf(Head::Subject)])
            }
            Head::Unknown(_) => {
                Expr::new(expr.head.clone(), expr.args.iter().filter(is_input).cloned())
            }
            _ => Expr::leaf(Head::Opaque(text(string(call, "expression")))),
        })
    }

    /// A `NativeCodeCall` in a result pattern. What is not translated becomes a hook that is named
    /// after the def, or else after the function that the C++ calls.
    pub(super) fn native_call(
        &mut self,
        call: Record<'r>,
        variable: Option<usize>,
        arguments: Vec<Term>,
    ) -> Read<Term> {
        let count = arguments.len();
        if let Some(callee) = intrinsic(call, count)? {
            return Ok(Term::Call { variable, callee, arguments });
        }
        let expr = with_locals(&self.expression(call, count), count)?;
        let callee = match &expr.head {
            _ if expr.is_translated() => Callee::Expr(expr),
            _ if !call.is_anonymous() => Callee::Hook(text(call.name())),
            Head::Unknown(function) => {
                let list = Callee::Expr(Expr::new(Head::List, expr.args.iter().cloned()));
                let passed = Term::Call { variable: None, callee: list, arguments };
                let callee = Callee::Hook(function.clone());
                return Ok(Term::Call { variable, callee, arguments: vec![passed] });
            }
            _ => Callee::Expr(expr),
        };
        // A hook has one argument: the list of what it is given.
        let arguments = match callee {
            Callee::Hook(_) => vec![Term::List(arguments)],
            _ => arguments,
        };
        Ok(Term::Call { variable, callee, arguments })
    }

    /// The C++ of a call with `count` arguments. Its location, like its builder, is implied.
    fn expression(&mut self, call: Record<'r>, count: usize) -> Expr {
        let mut cpp = string(call, "expression").replace("$_loc", "$_builder");
        for first in 0..=count {
            let rest: Vec<_> = (first..count).map(|index| format!("${index}")).collect();
            cpp = cpp.replace(&format!("${first}..."), &rest.join(", "));
        }
        self.translator.expression(&cpp)
    }
}

fn intrinsic(record: Record<'_>, given: usize) -> Read<Option<Callee>> {
    if !record.is_a("Intrinsic") {
        return Ok(None);
    }
    let (name, argument) = (string(record, "intrinsic"), string(record, "intrinsicText"));
    let (intrinsic, wanted) = match name {
        "Literal" => (Intrinsic::Literal, 0),
        "TypeLiteral" => (Intrinsic::TypeLiteral, 0),
        "Scalar" => (Intrinsic::Scalar, 1),
        "Filled" => (Intrinsic::Filled, 1),
        "FilledWith" => (Intrinsic::FilledWith, 1),
        "ElementsOf" => (Intrinsic::ElementsOf, 1),
        "AsTensor" => (Intrinsic::AsTensor, 1),
        _ => bail!("the engine has no function `{name}`"),
    };
    ensure!(given == wanted, "`{name}` takes {wanted} arguments, but is given {given}");
    if matches!(intrinsic, Intrinsic::Scalar | Intrinsic::Filled | Intrinsic::FilledWith) {
        ensure!(argument.parse::<f64>().is_ok(), "`{name}` needs a number, not \"{argument}\"");
    }
    Ok(Some(Callee::Intrinsic(intrinsic, text(argument))))
}

/// Rebuilds an expression, in which `leaf` may replace a head given the number of locals around it.
fn mapped(expr: &Expr, depth: u32, leaf: &impl Fn(&Head, u32) -> Read<Head>) -> Read<Expr> {
    let inner = |(position, arg): (usize, &Expr)| {
        let binds = matches!((&expr.head, position), (Head::Let, 1) | (Head::Lambda, _));
        mapped(arg, depth + u32::from(binds), leaf)
    };
    let args = expr.args.iter().enumerate().map(inner).collect::<Read<_>>()?;
    Ok(Expr { head: leaf(&expr.head, depth)?, args })
}

/// Makes `$0`, `$1` and so on the outermost locals.
fn with_locals(expr: &Expr, count: usize) -> Read<Expr> {
    mapped(expr, 0, &|head, depth| {
        let index = match head {
            Head::Input => Some(0),
            Head::Named(name) => name.parse::<u32>().ok(),
            _ => None,
        };
        let Some(index) = index else { return Ok(head.clone()) };
        ensure!(
            (index as usize) < count,
            "the C++ uses `${index}`, but is given {count} arguments"
        );
        Ok(Head::Local(depth + index))
    })
}

/// The same function for arguments that have `by` others in front.
pub(super) fn shifted(callee: Callee, by: usize) -> Callee {
    let Callee::Expr(expr) = &callee else { return callee };
    let shift = |head: &Head, depth| match *head {
        Head::Local(index) if index >= depth => Ok(Head::Local(index + by as u32)),
        _ => Ok(head.clone()),
    };
    mapped(expr, 0, &shift).map_or(callee.clone(), Callee::Expr)
}
