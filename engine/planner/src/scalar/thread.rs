//! One run of code that has calls, objects and exits.

use opsmith_diagnostics::{Diagnostic, bail};
use opsmith_tensor::primitive::{Host, Origin};
use opsmith_tensor::{ElementType, Tensor};
use smallvec::SmallVec;

use super::code::{Buffer, Caller, Code, Cursor, LARGE_FRAME, Lists, Pause, SMALL_FRAME};
use super::instructions::Op;

/// Why a [`Thread`] has stopped.
pub enum Stop {
    /// It has returned these objects.
    Done(Vec<Tensor>),
    /// It wants the exit with this number done on these operands, and then [`Thread::give`].
    Exit(usize, Operands),
    /// A load or a store could not reach a buffer. [`Thread::retry`] makes it try again.
    Miss {
        /// The buffer's id.
        buffer: u64,
        /// Whether it is a store.
        writes: bool,
    },
    /// It would make a call too many.
    TooDeep,
}

/// What an exit takes or gives, each kind in the order of its registers.
#[derive(Default)]
pub struct Operands {
    /// The numbers.
    pub words: SmallVec<[u64; 8]>,
    /// The tensors.
    pub objects: Vec<Tensor>,
}

/// The frames of one run. Each register has a place for a word and one for an object.
pub struct Thread<'a> {
    code: &'a Code,
    cursor: Cursor,
    most_calls: usize,
    words: Vec<u64>,
    /// It grows only as far as it is written.
    objects: Vec<Option<Tensor>>,
}

impl<'a> Thread<'a> {
    /// A run of the first function, all of whose arguments and results are objects. Calls may nest
    /// `most_calls` deep.
    pub fn new(code: &'a Code, arguments: Vec<Tensor>, most_calls: usize) -> Self {
        let frame = if code.needs_large_frames { LARGE_FRAME } else { SMALL_FRAME };
        let mut words = vec![0; frame + SMALL_FRAME];
        code.load_first_constants(&mut words);
        let objects = arguments.into_iter().map(Some).collect();
        Self { code, cursor: Cursor::new(), most_calls, words, objects }
    }

    /// Runs until it needs its owner.
    pub fn resume(&mut self, buffers: &mut [Buffer], host: &dyn Host) -> Result<Stop, Diagnostic> {
        let code = self.code;
        loop {
            let (words, cursor) = (&mut self.words[..], &mut self.cursor);
            let pause = match code.needs_large_frames {
                false => code.interpret::<SMALL_FRAME>(words, cursor, buffers, None, host)?,
                true => code.interpret::<LARGE_FRAME>(words, cursor, buffers, None, host)?,
            };
            match pause {
                Pause::Done(_) => {
                    let results = self.objects.drain(..).take(code.functions[0].result_count);
                    return Ok(Stop::Done(results.flatten().collect()));
                }
                Pause::Miss { buffer, writes } => return Ok(Stop::Miss { buffer, writes }),
                Pause::NoRoom if self.cursor.depth >= self.most_calls => return Ok(Stop::TooDeep),
                Pause::NoRoom if self.cursor.depth == self.cursor.callers.len() => {
                    let room = (2 * self.cursor.depth).max(64).min(self.most_calls);
                    self.cursor.callers.resize(room, Caller::default());
                    self.retry();
                }
                Pause::NoRoom => {
                    host.admit(ElementType::U64, &[2 * self.words.len()])?;
                    self.words.resize(2 * self.words.len(), 0);
                    self.retry();
                }
                Pause::Exit => match code.instructions[self.cursor.next - 1].op {
                    Op::DropObjects => self.objects.truncate(self.cursor.base + self.lists().index),
                    Op::MoveObject => self.move_object(),
                    _ => return Ok(Stop::Exit(self.lists().index, self.operands()?)),
                },
            }
        }
    }

    /// Takes the results of the exit at which it has stopped.
    pub fn give(&mut self, results: Operands) -> Result<(), Diagnostic> {
        let (mut words, mut objects) = (results.words.into_iter(), results.objects.into_iter());
        for place in &self.lists().writes {
            if place.is_object
                && let Some(object) = objects.next()
            {
                *self.object(place.register) = Some(object);
            } else if !place.is_object
                && let Some(word) = words.next()
            {
                self.words[self.cursor.base + place.register] = word;
            } else {
                bail!("gives too few results");
            }
        }
        Ok(())
    }

    /// Goes back to the instruction at which it has stopped.
    pub fn retry(&mut self) {
        self.cursor.next -= 1;
    }

    /// The origin of the instruction at which it has stopped, and then those of the calls around it.
    pub fn origins(&self) -> impl Iterator<Item = Origin> {
        let callers = self.cursor.callers[..self.cursor.depth]
            .iter()
            .rev()
            .map(|caller| caller.next as usize);
        std::iter::once(self.cursor.next).chain(callers).map(|next| self.code.origins[next - 1])
    }

    fn lists(&self) -> &'a Lists {
        &self.code.lists[self.code.instructions[self.cursor.next - 1].extra as usize]
    }

    fn object(&mut self, register: usize) -> &mut Option<Tensor> {
        let index = self.cursor.base + register;
        if self.objects.len() <= index {
            self.objects.resize(index + 1, None);
        }
        &mut self.objects[index]
    }

    fn read_object(&mut self, register: usize, is_last_use: bool) -> Option<Tensor> {
        if is_last_use { self.object(register).take() } else { self.object(register).clone() }
    }

    /// What passes along a branch or into a call is no longer a constant, unless it is a weight. Constants are
    /// built into plans, so each trip of a loop would need a new one.
    fn move_object(&mut self) {
        let Lists { reads, writes, .. } = self.lists();
        let moved = self.read_object(reads[0].register, reads[0].is_last_use).map(|object| {
            let is_weight = object.shelf().is_some_and(|shelf| shelf.depth() == 0);
            if is_weight { object } else { object.marked_constant(false) }
        });
        *self.object(writes[0].register) = moved;
    }

    fn operands(&mut self) -> Result<Operands, Diagnostic> {
        let mut operands = Operands::default();
        for place in &self.lists().reads {
            if !place.is_object {
                operands.words.push(self.words[self.cursor.base + place.register]);
            } else if let Some(object) = self.read_object(place.register, place.is_last_use) {
                operands.objects.push(object);
            } else {
                bail!("uses a value that has not been computed yet");
            }
        }
        Ok(operands)
    }
}
