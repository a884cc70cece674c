//! Calls of functions. One on static values alone is remembered, since most ops of a model make the same.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Evaluated, Evaluator, Frame};
use crate::Value;
use crate::number::Number;
use crate::read::with_stack;
use crate::syntax::{Expr, Function};

/// The most calls that one function remembers. Then it starts afresh.
const MOST_CALLS: usize = 256;

/// The most words in the key of a call's arguments, or of its result.
const LONGEST_KEY: usize = 128;

/// A call of fewer steps than this is quicker to repeat than to look up.
const FEWEST_STEPS: usize = 16;

type Key = SmallVec<[u32; LONGEST_KEY]>;

type Table = FxHashMap<Box<[u32]>, (Value, usize)>;

/// What a function has given for some arguments, and how many steps that took.
#[derive(Debug, Default)]
pub(crate) struct Remembered {
    table: Mutex<Table>,
    /// Whether its latest call took few steps.
    is_light: AtomicBool,
}

impl Remembered {
    fn table(&self) -> MutexGuard<'_, Table> {
        self.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Appends all that tells `value` from others, if it is a short static value.
fn encode(value: &Value, key: &mut Key) -> Option<()> {
    /// The low bits of a word say what kind of value the others describe.
    const TAG_BITS: u32 = 3;
    let (tag, number) = match value {
        Value::Absent => (0, 0),
        &Value::Unknown(kind) => (1, kind as i128),
        &Value::Bool(truth) => (2, truth.into()),
        &Value::Integer(number) => (3, number),
        &Value::Literal(Number::Integer(number)) => (4, number),
        &Value::Type(element) => (5, element as i128),
        Value::Text(text) if text.len() <= LONGEST_KEY => (6, text.len() as i128),
        Value::List(items) => (7, items.len() as i128),
        _ => return None,
    };
    let word = i32::try_from(number).ok()?.checked_mul(1 << TAG_BITS)? | tag;
    (key.len() < LONGEST_KEY).then(|| key.push(word as u32))?;
    match value {
        Value::List(items) => return items.iter().try_for_each(|item| encode(item, key)),
        Value::Text(text) => {
            for letters in text.chunks(4) {
                key.push(letters.iter().fold(0, |word, &letter| word << 8 | u32::from(letter)));
            }
        }
        _ => {}
    }
    Some(())
}

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn call<'p>(
        &mut self,
        caller: &mut Frame<'p>,
        function: &Function,
        arguments: &'p [Option<Expr>],
    ) -> Evaluated {
        let slots = self.all_given(caller, arguments, function.body.slots)?;
        let (remembered, mut key) = (&function.remembered, Key::new());
        let has_key = !remembered.is_light.load(Relaxed)
            && self.write_key(arguments, &slots, &mut key).is_some();
        if let Some((value, steps)) =
            has_key.then(|| remembered.table().get(&key[..]).cloned()).flatten()
        {
            return self.spend(steps).map(|()| value);
        }
        let (start, built) = (self.steps, self.operations());
        let value = self.enter(function, arguments, slots)?;
        let (steps, has_no_effect) =
            (self.steps - start, self.operations() == built && !self.has_widened_a_boolean);
        remembered.is_light.store(steps < FEWEST_STEPS, Relaxed);
        if has_key && has_no_effect && encode(&value, &mut Key::new()).is_some() {
            let mut table = remembered.table();
            if table.len() == MOST_CALLS {
                table.clear();
            }
            table.insert(key[..].into(), (value.clone(), steps));
        }
        Ok(value)
    }

    fn write_key(&self, arguments: &[Option<Expr>], values: &[Value], key: &mut Key) -> Option<()> {
        values.iter().all(|value| !matches!(value, Value::Tensor(_))).then_some(())?;
        key.push(u32::from(self.is_kernel) << 1 | u32::from(self.is_empty));
        for (argument, value) in arguments.iter().zip(values) {
            key.push(argument.is_some().into());
            encode(value, key)?;
        }
        Some(())
    }

    fn operations(&mut self) -> Option<usize> {
        Some(self.backend.graph()?.operations().len())
    }

    fn enter(
        &mut self,
        function: &Function,
        arguments: &[Option<Expr>],
        slots: Vec<Value>,
    ) -> Evaluated {
        let body = &function.body;
        let mut frame = Frame { body, slots, deferred: Vec::new() };
        with_stack(|| {
            for (slot, (argument, (_, default))) in
                arguments.iter().zip(&function.parameters).enumerate()
            {
                if let (None, Some(default)) = (argument, default) {
                    frame.slots[slot] = self.evaluate(&mut frame, default)?;
                }
            }
            self.block(&mut frame, &body.block)
        })
    }
}
