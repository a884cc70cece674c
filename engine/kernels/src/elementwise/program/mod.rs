//! Many elementwise functions and row reductions in one pass over memory.
//!
//! A program works on `rows x columns` elements, one tile at a time, and a tile is small enough
//! for all its intermediate values to stay in the core's caches. Runs of functions on 32 bits become
//! [chains](chain), whose values mostly stay in registers. Every function rounds as it does alone.
//!
//! [`lower`] turns the builder's values into variables, which say how each is held and computed.
//! [`schedule`] groups those into instructions and gives them buffers, and [`run`] executes the
//! instructions on each tile. A chain is interpreted on a [`strip`] of eight vectors at a time,
//! unless it is one of the [`short`] ones, which have compiled loops.

mod chain;
mod load;
mod lower;
mod run;
mod schedule;
mod short;
mod strip;

use std::sync::atomic::{AtomicU64, Ordering};

use opsmith_diagnostics::{Diagnostic, ensure};
use opsmith_tensor::primitive::Reducer;
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};
use smallvec::SmallVec;

use self::load::Load;
pub use self::run::Program;
use super::MapKernel;
use crate::Isa;
use crate::reduce::Fold;

/// A value in a [`ProgramBuilder`], with an element at every row and column. Any other builder
/// panics if it is given the value.
#[derive(Clone, Copy, Debug)]
pub struct Value {
    builder: u64,
    index: usize,
    element: ElementType,
}

enum Definition {
    Load(Load),
    Constant(Tensor),
    /// With the type of its last operand.
    Map(ScalarOp, ElementType, MapKernel),
    Reduce(Fold),
}

struct Defined {
    definition: Definition,
    operands: SmallVec<[usize; 3]>,
    element: ElementType,
}

/// Collects what a [`Program`] computes.
pub struct ProgramBuilder {
    /// Tells its values from those of other builders, whose types could differ at one index.
    id: u64,
    isa: Isa,
    count: usize,
    columns: Option<usize>,
    values: Vec<Defined>,
    /// The index of each output's value, and whether it has one element for each row.
    outputs: Vec<(usize, bool)>,
}

impl ProgramBuilder {
    /// Starts a program over `count` elements, of which there must be some. It can reduce rows only
    /// if `columns` says how long they are.
    pub fn new(isa: Isa, count: usize, columns: Option<usize>) -> Self {
        assert!(count > 0 && columns.is_none_or(|columns| count.is_multiple_of(columns)));
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        Self { id, isa, count, columns, values: Vec::new(), outputs: Vec::new() }
    }

    fn index_of(&self, value: Value) -> usize {
        assert_eq!(value.builder, self.id, "the value belongs to another builder");
        value.index
    }

    fn define(
        &mut self,
        definition: Definition,
        operands: &[Value],
        element: ElementType,
    ) -> Value {
        let operands = operands.iter().map(|&operand| self.index_of(operand)).collect();
        self.values.push(Defined { definition, operands, element });
        Value { builder: self.id, index: self.values.len() - 1, element }
    }

    /// A strided read of a source, from `offset` along `axes`, each a size and a stride. The sizes
    /// multiply to the program's count, and the last is a multiple of its columns.
    pub fn load(
        &mut self,
        source: usize,
        element: ElementType,
        offset: usize,
        axes: &[(usize, isize)],
    ) -> Value {
        let count = axes.iter().try_fold(1_usize, |count, axis| count.checked_mul(axis.0));
        assert!(element.is_plain() && count == Some(self.count));
        self.define(Definition::Load(Load::new(source, element.size(), offset, axes)), &[], element)
    }

    /// The one plain element of `scalar`, everywhere.
    pub fn constant(&mut self, scalar: Tensor) -> Value {
        let element = scalar.element_type();
        assert_eq!(scalar.bytes().len(), element.size());
        self.define(Definition::Constant(scalar), &[], element)
    }

    /// A function of corresponding elements.
    pub fn map(
        &mut self,
        op: ScalarOp,
        operands: &[Value],
        result: ElementType,
    ) -> Result<Value, Diagnostic> {
        ensure!(operands.len() == op.arity(), "`{}` takes {} operands", op.name(), op.arity());
        let element = operands[operands.len() - 1].element;
        let wanted =
            |index| if op == ScalarOp::Select && index == 0 { ElementType::Bool } else { element };
        let agree =
            operands.iter().enumerate().all(|(index, operand)| operand.element == wanted(index));
        ensure!(agree, "the operands of `{}` differ in type", op.name());
        if let (ScalarOp::Pow, &[base, exponent]) = (op, operands)
            && let Some(power @ (2.0 | 3.0)) = self.single_constant(self.index_of(exponent))
        {
            let square = self.map(ScalarOp::Mul, &[base, base], result)?;
            return if power == 2.0 {
                Ok(square)
            } else {
                self.map(ScalarOp::Mul, &[square, base], result)
            };
        }
        let kernel = MapKernel::new(self.isa, op, element, result)?;
        Ok(self.define(Definition::Map(op, element, kernel), operands, result))
    }

    /// Whether [`bitcast`](Self::bitcast) can read `from` as `to`.
    pub fn can_bitcast(from: ElementType, to: ElementType) -> bool {
        from.size() == to.size()
            && [from, to].iter().all(|side| side.is_integer() || side.is_float())
    }

    /// The bits of `value` as another type.
    pub fn bitcast(&self, value: Value, element: ElementType) -> Value {
        assert!(Self::can_bitcast(value.element, element));
        Value { element, ..value }
    }

    /// Each row of `value` combined into one element, which stands in all its columns.
    pub fn reduce(&mut self, reducer: Reducer, value: Value) -> Result<Value, Diagnostic> {
        ensure!(self.columns.is_some(), "a program without rows cannot reduce them");
        let fold = Fold::new(self.isa, reducer, value.element)?;
        Ok(self.define(Definition::Reduce(fold), &[value], value.element))
    }

    /// Makes `value` the next output. With `per_row`, which needs a value that is the same all along
    /// each row, only its first column is written.
    pub fn store(&mut self, value: Value, per_row: bool) {
        assert!(!per_row || self.columns.is_some());
        self.outputs.push((self.index_of(value), per_row));
    }

    /// Schedules the program.
    pub fn finish(self) -> Program {
        schedule::schedule(lower::lower(self))
    }

    fn single_constant(&self, index: usize) -> Option<f32> {
        match &self.values[index].definition {
            Definition::Constant(scalar) => scalar.item().ok().copied(),
            _ => None,
        }
    }
}

/// A rectangle of a program's elements. It has one row, or all the columns.
#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    row: usize,
    rows: usize,
    column: usize,
    columns: usize,
}

/// Where a value's elements of the current tile are. Within a row they are consecutive.
#[derive(Clone, Copy, Debug)]
struct Place {
    start: *mut u8,
    /// The bytes from one row to the next.
    stride: isize,
}

impl Place {
    const NOWHERE: Self = Self { start: std::ptr::null_mut(), stride: 0 };

    #[inline(always)]
    fn row(self, row: usize) -> *mut u8 {
        self.start.wrapping_offset(row as isize * self.stride)
    }
}
