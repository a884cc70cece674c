//! Decides how each value is held and worked out.

use opsmith_tensor::ElementType::{self, Bool, F32, I32, U8, U32};
use opsmith_tensor::Tensor;
use opsmith_tensor::scalar::ScalarOp;
use smallvec::SmallVec;

use super::load::Load;
use super::strip::{self, Op};
use super::{Defined, Definition, ProgramBuilder};
use crate::Isa;
use crate::elementwise::MapKernel;
use crate::reduce::Fold;

/// With fewer elements than this, a chain would mostly work on padding.
const SHORTEST_CHAIN: usize = 48;

/// How a variable gets its elements.
pub(super) enum Computation {
    /// With whether its rows must follow each other without a gap.
    Load(Load, bool),
    Constant(Tensor),
    /// Repeats each row's element in all its columns.
    Expand,
    Map(MapKernel),
    /// One micro-op of a chain. Only a sum is held per row.
    Lanes(Op),
    Reduce(Fold),
}

/// What a value depends on, beyond the size of the tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Varies {
    Never,
    ByColumn,
    ByRow,
}

/// A value of the program in the form in which it is held. Variables are known by their index.
pub(super) struct Variable {
    pub computation: Computation,
    pub operands: SmallVec<[usize; 3]>,
    pub element_size: usize,
    /// Whether it holds one element for each row, or one for each row and column.
    pub per_row: bool,
    pub varies: Varies,
    /// The output that it is written to, instead of a buffer.
    pub output: Option<usize>,
}

impl Variable {
    /// Whether it is one number for all rows and columns.
    pub fn is_uniform(&self) -> bool {
        self.per_row && self.varies == Varies::Never
    }

    pub fn is_chained(&self) -> bool {
        matches!(self.computation, Computation::Lanes(_))
    }

    /// Whether it is a row's sum that a chain gathers, and so is known only when that has ended.
    pub fn is_chained_sum(&self) -> bool {
        matches!(self.computation, Computation::Lanes(Op::Sum))
    }
}

/// A program's variables, each after its operands. Some may be unused.
pub(super) struct Lowered {
    pub isa: Isa,
    pub rows: usize,
    pub columns: usize,
    /// Whether a tile must hold whole rows.
    pub whole_rows: bool,
    /// Whether rows fit a chain so badly that a tile is taken as one run. Values that repeat along
    /// rows or columns are then spelt out.
    pub narrow: bool,
    pub variables: Vec<Variable>,
    /// A variable, and its copy to the output, which only a run in place needs.
    pub detour: Option<[usize; 2]>,
    /// For each variable, the one that expands it.
    expanded: Vec<Option<usize>>,
    /// The variables that shift all their elements alike, and how.
    shifts: Vec<(usize, ScalarOp)>,
}

pub(super) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub(super) fn lower(builder: ProgramBuilder) -> Lowered {
    let ProgramBuilder { isa, count, columns: fixed, values, outputs, .. } = builder;
    let last_axes = values.iter().filter_map(|value| match &value.definition {
        Definition::Load(load) => Some(load.inner.0),
        _ => None,
    });
    let columns = fixed.unwrap_or_else(|| last_axes.fold(count, gcd));
    let strip = strip::length(isa);
    let mut lowered = Lowered {
        isa,
        rows: count / columns,
        columns,
        whole_rows: fixed.is_some(),
        narrow: count > columns && columns < 4 * strip && !columns.is_multiple_of(strip),
        variables: Vec::new(),
        detour: None,
        expanded: Vec::new(),
        shifts: Vec::new(),
    };

    // Each value's variable, and for a boolean the variable that holds it as a mask in a chain, if
    // any does.
    let mut forms: Vec<(usize, Option<usize>)> = Vec::with_capacity(values.len());
    for value in values {
        let operands = value.operands.iter().map(|&operand| forms[operand]).collect();
        forms.push(lowered.value(value, operands));
    }
    let only_output = outputs.len() == 1;
    for (output, (value, per_row)) in outputs.into_iter().enumerate() {
        lowered.store(forms[value].0, output, per_row, only_output);
    }
    lowered
}

impl Lowered {
    fn push(
        &mut self,
        computation: Computation,
        operands: &[usize],
        element_size: usize,
        per_row: bool,
    ) -> usize {
        let varies = match &computation {
            Computation::Load(load, _) if load.varies_by_row() => Varies::ByRow,
            Computation::Load(load, _) if !load.is_per_row() => Varies::ByColumn,
            Computation::Lanes(_) => Varies::ByRow,
            _ => operands
                .iter()
                .map(|&operand| self.variables[operand].varies)
                .max()
                .unwrap_or(Varies::Never),
        };
        self.variables.push(Variable {
            computation,
            operands: operands.into(),
            element_size,
            per_row,
            varies,
            output: None,
        });
        self.expanded.push(None);
        self.variables.len() - 1
    }

    /// `variable` with an element in every column.
    fn full(&mut self, variable: usize) -> usize {
        if !self.variables[variable].per_row {
            return variable;
        }
        let expanded = self.expanded[variable].unwrap_or_else(|| {
            self.push(
                Computation::Expand,
                &[variable],
                self.variables[variable].element_size,
                false,
            )
        });
        *self.expanded[variable].insert(expanded)
    }

    fn value(
        &mut self,
        value: Defined,
        forms: SmallVec<[(usize, Option<usize>); 3]>,
    ) -> (usize, Option<usize>) {
        let size = value.element.size();
        let mut operands: SmallVec<[usize; 3]> = forms.iter().map(|form| form.0).collect();
        let (op, element, kernel) = match value.definition {
            Definition::Map(ScalarOp::Imag, element, _) if !element.is_complex() => {
                let zero = Tensor::zeros(element, &[]).expect("a scalar fits");
                return (self.push(Computation::Constant(zero), &[], size, true), None);
            }
            Definition::Map(op, element, kernel) => (op, element, kernel),
            Definition::Constant(scalar) => {
                return (self.push(Computation::Constant(scalar), &[], size, true), None);
            }
            Definition::Load(mut load) => {
                load.split(self.columns);
                let per_row = load.is_per_row();
                return (
                    self.push(Computation::Load(load, per_row || self.narrow), &[], size, per_row),
                    None,
                );
            }
            Definition::Reduce(fold) => {
                let operand = self.full(operands[0]);
                let joins = matches!(self.variables[operand].computation, Computation::Lanes(_))
                    && fold.sums_by_vectors(self.columns)
                    && !self.narrow;
                let computation =
                    if joins { Computation::Lanes(Op::Sum) } else { Computation::Reduce(fold) };
                return (self.push(computation, &[operand], size, true), None);
            }
        };
        if operands.iter().all(|&operand| self.variables[operand].per_row) {
            return (self.push(Computation::Map(kernel), &operands, size, true), None);
        }

        if let Some(variable) = self.by_uniform(op, element, &operands) {
            return (variable, None);
        }

        let masks: Option<SmallVec<[usize; 3]>> = forms.iter().map(|form| form.1).collect();
        let chained = match (op, element, value.element) {
            _ if !self.has_chains() => None,
            (ScalarOp::Select, F32 | I32 | U32, _) => {
                forms[0].1.map(|mask| self.lanes(Op::Select, &[mask, operands[1], operands[2]]))
            }
            (ScalarOp::Convert, Bool, F32 | I32 | U32) => forms[0].1.map(|mask| {
                let one = if value.element == F32 {
                    Tensor::scalar(1.0_f32)
                } else {
                    Tensor::scalar(1_u32)
                };
                let one = self.push(Computation::Constant(one), &[], size, true);
                self.lanes(Op::And, &[mask, one])
            }),
            (ScalarOp::Convert, I32, F32) => Some(self.lanes(Op::IntToFloat, &operands)),
            (_, I32 | U32, I32 | U32 | Bool) => {
                Op::on_integers(op, element == I32).map(|op| self.lanes(op, &operands))
            }
            (_, Bool, Bool) => {
                masks.zip(Op::on_masks(op)).map(|(masks, op)| self.lanes(op, &masks))
            }
            (_, F32, F32 | Bool) => Op::on_floats(op).map(|op| self.lanes(op, &operands)),
            _ => None,
        };
        if let (Some(variable), F32 | I32 | U32) = (chained, value.element) {
            return (variable, None);
        }
        operands.iter_mut().for_each(|operand| *operand = self.full(*operand));
        (self.push(Computation::Map(kernel), &operands, size, false), chained)
    }

    fn has_chains(&self) -> bool {
        self.rows * self.columns >= SHORTEST_CHAIN
    }

    /// `op` by a kernel that gains from an operand which is the same everywhere, if there is one.
    fn by_uniform(
        &mut self,
        op: ScalarOp,
        element: ElementType,
        operands: &[usize],
    ) -> Option<usize> {
        let (&[a, b], size) = (operands, element.size()) else { return None };
        let is_chained = size == F32.size() && self.has_chains();
        let shifted = |op: ScalarOp| {
            let shift = [a, b].into_iter().find(|&it| self.shifts.contains(&(it, op)))?;
            Some(&self.variables[shift].operands[..])
        };
        if op == ScalarOp::Or
            && let Some(&[x, left]) = shifted(ScalarOp::ShiftLeft)
            && let Some(&[same, right]) = shifted(ScalarOp::ShiftRightLogical)
            && x == same
        {
            let amount = |variable: usize| match &self.variables[variable].computation {
                Computation::Constant(scalar) => {
                    bytemuck::try_pod_read_unaligned::<u32>(scalar.bytes()).ok()
                }
                _ => None,
            };
            let rotates =
                amount(left).zip(amount(right)).is_some_and(|(a, b)| a.checked_add(b) == Some(32));
            return Some(match is_chained {
                true if rotates => self.lanes(Op::Rotate, &[x, left]),
                true => self.lanes(Op::Funnel, &[x, left, right]),
                false => self.push(
                    Computation::Map(MapKernel::funnel(self.isa, size)),
                    &[x, left, right],
                    size,
                    false,
                ),
            });
        }
        let kernel =
            self.variables[b].is_uniform().then(|| MapKernel::by_one(self.isa, op, element))??;
        let shift = match op {
            ScalarOp::ShiftLeft => Some(Op::ShiftLeft),
            ScalarOp::ShiftRightLogical => Some(Op::ShiftRight),
            _ => None,
        };
        let variable = match shift.filter(|_| is_chained) {
            Some(shift) => self.lanes(shift, operands),
            None => self.push(Computation::Map(kernel), operands, size, false),
        };
        self.shifts.extend(shift.map(|_| (variable, op)));
        Some(variable)
    }

    fn lanes(&mut self, op: Op, operands: &[usize]) -> usize {
        let mut operands = SmallVec::<[usize; 3]>::from_slice(operands);
        for operand in &mut operands {
            if self.narrow && !self.variables[*operand].is_uniform() {
                *operand = self.full(*operand);
            }
        }
        let op =
            if op == Op::Div && self.variables[operands[1]].per_row { Op::DivByOne } else { op };
        self.push(Computation::Lanes(op), &operands, F32.size(), false)
    }

    fn store(&mut self, mut variable: usize, output: usize, per_row: bool, may_overwrite: bool) {
        assert!(!per_row || self.variables[variable].per_row, "the value differs along a row");
        variable = if per_row { variable } else { self.full(variable) };
        let copy =
            MapKernel::new(self.isa, ScalarOp::Convert, U8, U8).expect("bytes can be copied");
        if self.can_write_output(variable, false) && !self.can_write_output(variable, may_overwrite)
        {
            self.detour = Some([variable, self.variables.len()]);
        }
        while !self.can_write_output(variable, may_overwrite) {
            variable = self.push(
                Computation::Map(copy),
                &[variable],
                self.variables[variable].element_size,
                per_row,
            );
            self.variables[variable].varies = Varies::ByRow;
        }
        self.variables[variable].output = Some(output);
    }

    fn can_write_output(&self, variable: usize, may_overwrite: bool) -> bool {
        let variable = &self.variables[variable];
        // A loop over slices cannot write where it reads, which a program that runs in place would.
        let may_alias = |&operand: &usize| match &self.variables[operand].computation {
            Computation::Load(load, _) => {
                may_overwrite && load.is_identity() && load.element_size == variable.element_size
            }
            _ => false,
        };
        variable.output.is_none()
            && variable.varies == Varies::ByRow
            && match variable.computation {
                Computation::Load(..) | Computation::Constant(_) => false,
                Computation::Map(_) => !variable.operands.iter().any(may_alias),
                _ => true,
            }
    }
}
