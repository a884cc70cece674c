//! Descriptions of rewrite patterns and compositions.

use super::Expr;
use crate::packed::described;
use opsmith_diagnostics::{Place, Text};

described! {
    /// A `Pattern`: ops to look for, and what takes the place of the outermost.
    #[derive(Clone, Debug)]
    pub struct PatternDef {
        /// The name of its def; empty if it has none.
        pub name: Text,
        /// Its `PatternGroup`; empty if canonicalization applies it.
        pub group: Text,
        /// The number of ops that it matches, plus its `addBenefit`. The highest is tried first.
        pub benefit: i64,
        /// The op that it replaces.
        pub source: OpMatcher,
        /// How many variables it binds. They are known by their numbers.
        pub variables: usize,
        /// How many `either`s it has.
        pub choices: usize,
        /// Its further constraints, which must all hold.
        pub conditions: Vec<Term>,
        /// What it builds, in order.
        pub results: Vec<Term>,
        /// The position in `results` from which on they replace the op's results.
        pub replacing: usize,
        /// What it does once the results are built.
        pub supplemental: Vec<Term>,
        /// Where it is defined.
        pub place: Place,
    }

    /// An op that a pattern looks for.
    #[derive(Clone, Debug)]
    pub struct OpMatcher {
        /// The op's full name.
        pub name: Text,
        /// The variable that the op is bound to.
        pub variable: Option<usize>,
        /// Which of its results the operand must be; otherwise any will do.
        pub result: Option<usize>,
        /// One for each of the op's first arguments.
        pub arguments: Vec<Matcher>,
        /// For each `either`, its number in the pattern and the position of its first argument.
        pub swaps: Vec<(usize, usize)>,
    }

    /// What an operand or attribute must be.
    #[derive(Clone, Debug)]
    pub enum Matcher {
        /// Anything that passes the check.
        Leaf {
            /// The variable that it is bound to. If that is bound already, the two must be equal.
            variable: Option<usize>,
            /// Is given an attribute, or the type of each value.
            check: Option<Callee>,
        },
        /// A result of an op.
        Op(Box<OpMatcher>),
        /// A group of just these operands.
        Variadic {
            /// The variable that the group is bound to.
            variable: Option<usize>,
            /// One for each operand.
            items: Vec<Matcher>,
        },
        /// A result of an op that a function takes apart.
        Call {
            /// The variable that the operand is bound to.
            variable: Option<usize>,
            /// Is given the op.
            callee: Callee,
            /// What the parts that it gives must be.
            outputs: Vec<Matcher>,
        },
    }

    /// Something that a pattern works out or builds.
    #[derive(Clone, Debug)]
    pub enum Term {
        /// What a variable is bound to. An op that has results stands for them.
        Variable(usize),
        /// One group of results of the op that a variable is bound to, or one item of a list.
        Item(usize, usize),
        /// The type of a value, or those of several.
        TypeOf(Box<Term>),
        /// A list of values.
        List(Vec<Term>),
        /// What a function gives.
        Call {
            /// The variable that it is bound to.
            variable: Option<usize>,
            /// The function.
            callee: Callee,
            /// `$0`, `$1` and so on. The first is `$_self` too.
            arguments: Vec<Term>,
        },
        /// The results of a new op.
        Op(Box<NewOp>),
    }

    /// An op that a pattern builds.
    #[derive(Clone, Debug)]
    pub struct NewOp {
        /// The op's full name.
        pub name: Text,
        /// The variable that the op is bound to.
        pub variable: Option<usize>,
        /// The one group of its results that it stands for; otherwise it stands for all.
        pub result: Option<usize>,
        /// One for each of the op's first arguments.
        pub arguments: Vec<Term>,
        /// Its `returnType`, if any.
        pub types: Vec<Term>,
        /// The first of the groups of results that it replaces, and whose types it takes.
        pub replaces: Option<usize>,
        /// Its `location`, if any: values, ops and names.
        pub location: Vec<Term>,
    }

    /// A function in a pattern.
    #[derive(Clone, Debug)]
    pub enum Callee {
        /// Translated C++, in which argument `n` is the `n`th local from the inside.
        Expr(Expr),
        /// The `NativeCall` hook of this name.
        Hook(Text),
        /// One of the engine's own, with the text that its class was given.
        Intrinsic(Intrinsic, Text),
    }

    /// `ConstantLikeMatcher`, and the functions of `opsmith/Patterns.td` by their names there.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Intrinsic {
        /// The value of a constant op.
        Constant,
        /// The attribute that the text spells.
        Literal,
        /// The type that the text spells.
        TypeLiteral,
        /// The number in the text, as a tensor of rank 0 with the argument's element type.
        Scalar,
        /// The number in the text, as a constant of the argument's type.
        Filled,
        /// Whether each element of a constant is the number in the text.
        FilledWith,
        /// A tensor type with the argument's element type and no rank.
        ElementsOf,
        /// A number, a string or an array of numbers as a tensor.
        AsTensor,
    }
}

impl PatternDef {
    /// How messages call it.
    pub fn title(&self) -> String {
        match &*self.name {
            "" => format!("the pattern for '{}' on line {}", self.source.name, self.place.line),
            name => format!("`{name}`"),
        }
    }

    /// Every function that it may call.
    pub fn callees(&self) -> Vec<&Callee> {
        let mut found = Vec::new();
        let mut matchers: Vec<&Matcher> = self.source.arguments.iter().collect();
        while let Some(matcher) = matchers.pop() {
            match matcher {
                Matcher::Leaf { check, .. } => found.extend(check),
                Matcher::Op(op) => matchers.extend(&op.arguments),
                Matcher::Variadic { items, .. } => matchers.extend(items),
                Matcher::Call { callee, outputs, .. } => {
                    found.push(callee);
                    matchers.extend(outputs);
                }
            }
        }
        let lists = [&self.conditions, &self.results, &self.supplemental];
        let mut terms: Vec<&Term> = lists.into_iter().flatten().collect();
        while let Some(term) = terms.pop() {
            match term {
                Term::Variable(_) | Term::Item(..) => {}
                Term::TypeOf(inner) => terms.push(inner),
                Term::List(items) => terms.extend(items),
                Term::Call { callee, arguments, .. } => {
                    found.push(callee);
                    terms.extend(arguments);
                }
                Term::Op(op) => {
                    terms.extend([&op.arguments, &op.types, &op.location].into_iter().flatten());
                }
            }
        }
        found
    }

    /// The C++ in it, as far as it is translated.
    pub fn expressions(&self) -> impl Iterator<Item = &Expr> {
        self.callees().into_iter().filter_map(|callee| match callee {
            Callee::Expr(expr) => Some(expr),
            _ => None,
        })
    }

    /// The names of the `NativeCall` hooks that it needs.
    pub fn native_calls(&self) -> impl Iterator<Item = &str> {
        self.callees().into_iter().filter_map(|callee| match callee {
            Callee::Hook(name) => Some(&**name),
            _ => None,
        })
    }
}
