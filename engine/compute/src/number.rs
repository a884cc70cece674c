//! Numbers that are known when a plan is made, and arithmetic on them.

use std::cmp::Ordering;
use std::fmt;

use opsmith_diagnostics::{Diagnostic, ensure};
use opsmith_tensor::scalar::ScalarOp;
use opsmith_tensor::{ElementType, Tensor};

/// A number with no element type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Integer(i128),
    Float(f64),
}

/// The least and the greatest value of an integer or boolean type.
pub(crate) fn integer_range(element: ElementType) -> Option<(i128, i128)> {
    let bits = 8 * element.size();
    match element {
        ElementType::Bool => Some((0, 1)),
        _ if element.is_signed() => Some((-1 << (bits - 1), (1 << (bits - 1)) - 1)),
        _ if element.is_unsigned() => Some((0, (1 << bits) - 1)),
        _ => None,
    }
}

impl Number {
    pub(crate) fn to_f64(self) -> f64 {
        match self {
            Self::Integer(value) => value as f64,
            Self::Float(value) => value,
        }
    }

    /// The number, if it is whole.
    pub(crate) fn to_integer(self) -> Option<i128> {
        match self {
            Self::Integer(value) => Some(value),
            Self::Float(value) => (value.fract() == 0.0).then_some(value as i128),
        }
    }

    /// Its type if its use says nothing.
    pub(crate) fn default_type(self) -> ElementType {
        if matches!(self, Self::Integer(_)) { ElementType::I64 } else { ElementType::F64 }
    }

    /// The elements of a tensor of real numbers.
    pub(crate) fn all_in(tensor: &Tensor) -> Result<Vec<Self>, Diagnostic> {
        let element = tensor.element_type();
        if element.is_float() {
            return Ok(tensor.to_f64s()?.into_iter().map(Self::Float).collect());
        }
        let widen =
            |bits: i64| if element.is_unsigned() { (bits as u64).into() } else { bits.into() };
        Ok(tensor.to_i64s()?.into_iter().map(|bits| Self::Integer(widen(bits))).collect())
    }

    /// A tensor of these numbers. An integer type must hold each exactly.
    pub(crate) fn tensor(
        numbers: &[Self],
        element: ElementType,
        shape: &[usize],
    ) -> Result<Tensor, Diagnostic> {
        let Some((least, greatest)) = integer_range(element) else {
            let floats: Vec<f64> = numbers.iter().map(|number| number.to_f64()).collect();
            return Tensor::from_f64s(element, shape, &floats);
        };
        let mut integers = Vec::with_capacity(numbers.len());
        for number in numbers {
            let held = number.to_integer().filter(|value| (least..=greatest).contains(value));
            ensure!(held.is_some(), "{element} cannot hold the number {number}");
            integers.extend(held.map(|value| value as i64));
        }
        Tensor::from_i64s(element, shape, &integers)
    }

    /// The outcome of a comparison or of a test such as `is_nan`, if `op` is one.
    pub(crate) fn test(op: ScalarOp, arguments: &[Self]) -> Option<bool> {
        use Ordering::{Equal, Greater, Less};
        let order = match *arguments {
            [Self::Integer(a), Self::Integer(b)] => Some(a.cmp(&b)),
            [a, b] => a.to_f64().partial_cmp(&b.to_f64()),
            _ => None,
        };
        let first = || Some(arguments.first()?.to_f64());
        Some(match op {
            ScalarOp::Eq => order == Some(Equal),
            ScalarOp::Ne => order != Some(Equal),
            ScalarOp::Lt => order == Some(Less),
            ScalarOp::Le => matches!(order, Some(Less | Equal)),
            ScalarOp::Gt => order == Some(Greater),
            ScalarOp::Ge => matches!(order, Some(Greater | Equal)),
            ScalarOp::IsNan => first()?.is_nan(),
            ScalarOp::IsInf => first()?.is_infinite(),
            ScalarOp::IsFinite => first()?.is_finite(),
            _ => return None,
        })
    }

    /// `None` on overflow, on a division of integers by zero, and for a function that only kernels have.
    pub(crate) fn apply(op: ScalarOp, arguments: &[Self]) -> Option<Self> {
        let (a, b) = (*arguments.first()?, *arguments.last()?);
        match (a, b) {
            (Self::Integer(a), Self::Integer(b)) if op.result_type(ElementType::I64).is_some() => {
                on_integers(op, a, b).map(Self::Integer)
            }
            _ => on_floats(op, a.to_f64(), b.to_f64()).map(Self::Float),
        }
    }
}

fn on_integers(op: ScalarOp, a: i128, b: i128) -> Option<i128> {
    use ScalarOp::*;
    let rounds_down = || a.checked_rem(b).map(|rest| rest != 0 && (rest < 0) != (b < 0));
    match op {
        Neg => a.checked_neg(),
        Abs => a.checked_abs(),
        Sign => Some(a.signum()),
        Not => Some(!a),
        Floor | Ceil | Trunc | Round | RoundEven => Some(a),
        Add => a.checked_add(b),
        Sub => a.checked_sub(b),
        Mul => a.checked_mul(b),
        Div => a.checked_div(b),
        Rem => a.checked_rem(b),
        FloorDiv => Some(a.checked_div(b)? - i128::from(rounds_down()?)),
        FloorMod => Some(a.checked_rem(b)? + if rounds_down()? { b } else { 0 }),
        Pow => a.checked_pow(b.try_into().ok()?),
        Max => Some(a.max(b)),
        Min => Some(a.min(b)),
        And => Some(a & b),
        Or => Some(a | b),
        Xor => Some(a ^ b),
        ShiftLeft => a.checked_mul(2_i128.checked_pow(b.try_into().ok()?)?),
        ShiftRightArithmetic => Some(a >> u32::try_from(b.min(127)).ok()?),
        _ => None,
    }
}

fn on_floats(op: ScalarOp, a: f64, b: f64) -> Option<f64> {
    use ScalarOp::*;
    Some(match op {
        Neg => -a,
        Abs => a.abs(),
        Floor => a.floor(),
        Ceil => a.ceil(),
        Trunc => a.trunc(),
        Round => a.round(),
        RoundEven => a.round_ties_even(),
        Sqrt => a.sqrt(),
        Exp => a.exp(),
        Log => a.ln(),
        Add => a + b,
        Sub => a - b,
        Mul => a * b,
        Div => a / b,
        Pow => a.powf(b),
        Max | Min if a.is_nan() || b.is_nan() => f64::NAN,
        Max => a.max(b),
        Min => a.min(b),
        _ => return None,
    })
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Integer(value) => value.fmt(f),
            Self::Float(value) => value.fmt(f),
        }
    }
}
