//! Translates functions of single elements to instructions. Anything that does not fit gives `None`.

use opsmith_kernels::elementwise::MapKernel;
use opsmith_tensor::ElementType::{self, Bool, C128, F64, I32, I64, U32, U64};

use opsmith_tensor::scalar::ScalarOp::{self, *};
use smallvec::smallvec;

use super::assemble::{Assembler, Register, Registers};
use super::code::{Applied, WIDEST};
use super::graphs::width;
use super::instructions::{Op, remainder_constants};
use super::tensors::part;

/// The bits of a register that lie above an element.
fn spare_bits(element: ElementType) -> u64 {
    64 - 8 * element.size() as u64
}

impl Assembler {
    /// `op` on elements of the type `from`, which gives one of the type `to`.
    pub fn map(
        &mut self,
        op: ScalarOp,
        operands: &[Register],
        from: ElementType,
        to: ElementType,
    ) -> Option<Registers> {
        if from == C128 || to == C128 {
            return self.map_wide(op, operands, from, to);
        }
        if let Some(result) = self.without_kernel(op, operands, from, to) {
            return Some(smallvec![result]);
        }
        let applied = self.applied(op, from, to, 1)?;
        let known: Option<Vec<u64>> = operands.iter().map(|&it| self.known(it)).collect();
        Some(smallvec![match known {
            Some(words) => {
                let [a, b, c] = [0, 1, 2].map(|at| *words.get(at).unwrap_or(&0));
                self.constant(applied.call(a, b, c))
            }
            None => {
                self.code.applied.push(applied);
                self.value(Op::Apply, operands, self.code.applied.len() - 1)
            }
        }])
    }

    /// [`map`](Self::map) on `count` elements of each operand. Those that need a kernel share its calls.
    pub(super) fn map_each(
        &mut self,
        op: ScalarOp,
        operands: &[Registers],
        count: usize,
        [from, to]: [ElementType; 2],
    ) -> Option<Registers> {
        let (mut results, mut waiting) = (Registers::new(), Vec::new());
        for index in 0..count {
            let own = operands.iter().flat_map(|it| part(it, index, it.len() / count));
            let own = Registers::from_iter(own.copied());
            if count == 1 || from == C128 || to == C128 {
                results.extend(self.map(op, &own, from, to)?);
            } else if let Some(result) = self.without_kernel(op, &own, from, to) {
                results.push(result);
            } else {
                results.push(self.fresh(false));
                waiting.push(index);
            }
        }
        for group in waiting.chunks(WIDEST / from.size().max(to.size())) {
            let of = |all: &Registers| Registers::from_iter(group.iter().map(|&index| all[index]));
            let operands = Registers::from_iter(operands.iter().flat_map(of));
            self.code.applied.push(self.applied(op, from, to, group.len())?);
            self.emit(Op::ApplyWide, &of(&results), &operands, self.code.applied.len() - 1);
        }
        Some(results)
    }

    fn without_kernel(
        &mut self,
        op: ScalarOp,
        operands: &[Register],
        from: ElementType,
        to: ElementType,
    ) -> Option<Register> {
        self.shortcut(op, operands, from).or_else(|| self.native(op, operands, from, to))
    }

    fn applied(
        &self,
        op: ScalarOp,
        from: ElementType,
        to: ElementType,
        count: usize,
    ) -> Option<Applied> {
        let kernel = MapKernel::new(self.isa, op, from, to).ok()?;
        let operands =
            [0, 1, 2].map(|index| if index < op.arity() { count * from.size() } else { 0 });
        let per_register = [from, to].map(|element| element.size().min(8));
        Some(Applied { kernel, operands, result: count * to.size(), per_register })
    }

    fn map_wide(
        &mut self,
        op: ScalarOp,
        operands: &[Register],
        from: ElementType,
        to: ElementType,
    ) -> Option<Registers> {
        let mut by_parts = |real: &[Register], imaginary: &[Register]| {
            Some(smallvec![self.map(op, real, F64, F64)?[0], self.map(op, imaginary, F64, F64)?[0]])
        };
        match (op, operands) {
            (Complex, _) => Some(Registers::from_slice(operands)),
            (Real, &[part, _]) | (Imag, &[_, part]) => Some(smallvec![part]),
            (Add | Sub, &[a, b, c, d]) => by_parts(&[a, c], &[b, d]),
            (Select, &[condition, a, b, c, d]) => by_parts(&[condition, a, c], &[condition, b, d]),
            _ => {
                self.code.applied.push(self.applied(op, from, to, 1)?);
                let result: Registers = (0..width(to)).map(|_| self.fresh(false)).collect();
                self.emit(Op::ApplyWide, &result, operands, self.code.applied.len() - 1);
                Some(result)
            }
        }
    }

    /// The operand that is the result, where another is a constant that decides or changes nothing.
    fn shortcut(&self, op: ScalarOp, operands: &[Register], from: ElementType) -> Option<Register> {
        let (a, b) = (operands[0], *operands.get(1)?);
        match (op, self.known(a), self.known(b)) {
            (Select, Some(condition), _) => Some(if condition == 0 { operands[2] } else { b }),
            _ if !from.is_integer() && from != Bool => None,
            (Add | Sub | Or | Xor, _, Some(0)) | (Mul | Div | FloorDiv, _, Some(1)) => Some(a),
            (Add | Or | Xor, Some(0), _) | (Mul, Some(1), _) => Some(b),
            (Mul | And, Some(0), _) => Some(a),
            (Mul | And, _, Some(0)) => Some(b),
            (Or, Some(1), _) | (And, _, Some(1)) if from == Bool => Some(a),
            (And, Some(1), _) | (Or, _, Some(1)) if from == Bool => Some(b),
            _ => None,
        }
    }

    /// The result by instructions that need no kernel, if there are such.
    fn native(
        &mut self,
        op: ScalarOp,
        operands: &[Register],
        from: ElementType,
        to: ElementType,
    ) -> Option<Register> {
        let is_exact = |element: ElementType| element.is_integer() || element == Bool;
        let is_unsigned = from.is_unsigned() || from == Bool;
        let is_narrow = from.is_integer() && from.size() < 4;
        let mut arranged = Registers::from_slice(operands);
        let native = match (op, from, self.divisor(operands, from)) {
            (Select, ..) => Op::Select,
            (And, ..) => Op::And,
            (Or, ..) => Op::Or,
            (Xor, ..) => Op::Xor,
            (Eq, ..) if is_exact(from) => Op::Same,
            (Ne, ..) if is_exact(from) => Op::Different,
            (Gt | Ge, ..) => {
                let swapped = [operands[1], operands[0]];
                return self.native(if op == Gt { Lt } else { Le }, &swapped, from, to);
            }
            (Lt, ..) if is_unsigned => Op::LtU64,
            (Le, ..) if is_unsigned => Op::LeU64,
            (Max, ..) if is_unsigned => Op::MaxU64,
            (Min, ..) if is_unsigned => Op::MinU64,
            (ShiftRightLogical, ..) => Op::ShiftRightU64,
            (Convert, ..) if is_exact(from) && to.is_integer() => {
                return Some(self.resize(operands[0], from, to));
            }
            (Convert, ..) if is_exact(from) && to == Bool => {
                arranged.push(self.constant(0));
                Op::Different
            }
            (Not, ..) if from.is_integer() => {
                arranged.push(self.constant(u64::MAX >> spare_bits(from)));
                Op::Xor
            }
            (Add | Sub | Mul | ShiftLeft, U32, _) => Op::native(op, I32, I32)?,
            (Add | Sub | Mul | ShiftLeft, U64, _) => Op::native(op, I64, I64)?,
            (Add | Sub | Mul | ShiftLeft, ..) if is_narrow => {
                let wide = self.native(op, operands, I64, I64)?;
                return Some(self.resize(wide, I64, to));
            }
            (Lt | Le, ..) if is_narrow => {
                arranged.iter_mut().for_each(|it| *it = self.resize(*it, from, I64));
                Op::native(op, I64, Bool)?
            }
            (FloorMod, I32, Some(divisor)) => {
                arranged.extend(remainder_constants(divisor).map(|word| self.constant(word)));
                Op::FloorModI32
            }
            (FloorMod, I64, Some(_)) => Op::FloorModI64,
            (FloorDiv, I32, Some(_)) => Op::FloorDivI32,
            (FloorDiv, I64, Some(_)) => Op::FloorDivI64,
            _ => Op::native(op, from, to)?,
        };
        Some(self.value(native, &arranged, 0))
    }

    /// Converts between integers.
    fn resize(&mut self, mut value: Register, from: ElementType, to: ElementType) -> Register {
        let extends = from.is_signed() && from.size() < to.size();
        if extends {
            let spare = self.constant(spare_bits(from));
            value = self.value(Op::Extend, &[value, spare], 0);
        }
        if to.size() < from.size() || extends && to.size() < 8 {
            let mask = self.constant(u64::MAX >> spare_bits(to));
            value = self.value(Op::And, &[value, mask], 0);
        }
        value
    }

    /// The second of `operands`, if it is a constant signed integer above 1.
    fn divisor(&self, operands: &[Register], element: ElementType) -> Option<u64> {
        let most = match element {
            I32 => i32::MAX as u64,
            I64 => i64::MAX as u64,
            _ => return None,
        };
        self.known(*operands.get(1)?).filter(|word| (2..=most).contains(word))
    }
}
