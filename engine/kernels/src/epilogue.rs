//! The epilogue of a product or convolution: the bias, residual, clamp and activation that its
//! kernel applies while the results are still in registers or in the cache.

/// Transforms a run of the output in place, given the index of the run's first element.
pub type Activation<'a> = &'a (dyn Fn(usize, &mut [f32]) + Sync);

/// What is done to each sum of a product or a convolution, in the order of the fields.
#[derive(Clone, Copy, Default)]
pub struct Epilogue<'a> {
    /// Added to each row: one value for each column or channel.
    pub bias: Option<&'a [f32]>,
    /// Added element by element.
    pub addend: Addend<'a>,
    /// The least and the greatest value, which must be in order. NaN stays NaN.
    pub clamp: Option<[f32; 2]>,
    /// Called once for every element, on any thread, while it is still in the cache.
    pub activation: Option<Activation<'a>>,
}

/// What is added to a result, element by element.
#[derive(Clone, Copy, Default)]
pub enum Addend<'a> {
    /// Nothing.
    #[default]
    None,
    /// Values that are laid out like the output.
    Slice(&'a [f32]),
    /// What the output holds at first.
    Output,
}

impl<'a> Epilogue<'a> {
    /// The epilogue for the part of the output that starts at `index`, in `column`. It lacks the
    /// activation, which the caller must apply.
    pub(crate) fn within(&self, index: usize, column: usize) -> Self {
        let addend = match self.addend {
            Addend::Slice(values) => Addend::Slice(&values[index..]),
            other => other,
        };
        Self {
            bias: self.bias.map(|bias| &bias[column..]),
            addend,
            clamp: self.clamp,
            activation: None,
        }
    }

    /// Calls `work` with the epilogue, activation included, for the rows that start at `origin`.
    pub fn shifted(&self, origin: usize, work: impl FnOnce(&Epilogue<'_>)) {
        let shifted = |index: usize, values: &mut [f32]| self.activate(origin + index, values);
        work(&Epilogue {
            activation: self.activation.and(Some(&shifted)),
            ..self.within(origin, 0)
        });
    }

    /// Panics unless the bias has `columns` values and the addend has `len`.
    pub(crate) fn check(&self, columns: usize, len: usize) {
        assert!(self.bias.is_none_or(|bias| bias.len() >= columns), "the bias is too short");
        if let Addend::Slice(values) = self.addend {
            assert!(values.len() >= len, "the addend is too short");
        }
    }

    /// Where the addend of the element at `index` is, which itself is at `output`; or null.
    #[inline(always)]
    pub(crate) fn addend_at(&self, index: usize, output: *mut f32) -> *const f32 {
        match self.addend {
            Addend::None => std::ptr::null(),
            Addend::Slice(values) => values.as_ptr().wrapping_add(index),
            Addend::Output => output,
        }
    }

    /// Where the bias of `column` is, or null.
    #[inline(always)]
    pub(crate) fn bias_at(&self, column: usize) -> *const f32 {
        self.bias.map_or(std::ptr::null(), |bias| bias.as_ptr().wrapping_add(column))
    }

    /// Applies all but the activation to one sum. `old` is what the output holds at `index`.
    #[inline(always)]
    pub(crate) fn apply_to_one(&self, sum: f32, index: usize, column: usize, old: f32) -> f32 {
        let sum = self.bias.map_or(sum, |bias| sum + bias[column]);
        let sum = match self.addend {
            Addend::None => sum,
            Addend::Slice(values) => sum + values[index],
            Addend::Output => sum + old,
        };
        self.clamp.map_or(sum, |[least, greatest]| sum.clamp(least, greatest))
    }

    /// Applies the activation, if there is one, to the output from `index` on.
    #[inline]
    pub(crate) fn activate(&self, index: usize, values: &mut [f32]) {
        if let Some(activation) = self.activation {
            activation(index, values);
        }
    }

    /// [`apply`](Self::apply) to sums that are in the output already, which is then no addend.
    pub(crate) fn apply_in_place(&self, index: usize, columns: usize, out: &mut [f32]) {
        self.add_terms(index, columns, out);
        if let Some([least, greatest]) = self.clamp {
            out.iter_mut().for_each(|sum| *sum = sum.clamp(least, greatest));
        }
        self.activate(index, out);
    }

    fn add_terms(&self, index: usize, columns: usize, sums: &mut [f32]) {
        if let Some(bias) = self.bias {
            sums.chunks_mut(columns.max(1)).for_each(|row| add(row, bias));
        }
        if let Addend::Slice(values) = self.addend {
            add(sums, &values[index..]);
        }
    }

    /// Applies the whole epilogue to rows of `sums`, and writes them to `out`, which is the output
    /// from `index` on.
    pub(crate) fn apply(&self, index: usize, columns: usize, sums: &mut [f32], out: &mut [f32]) {
        self.add_terms(index, columns, sums);
        if let Addend::Output = self.addend {
            add(sums, out);
        }
        let [least, greatest] = self.clamp.unwrap_or([f32::NEG_INFINITY, f32::INFINITY]);
        out.iter_mut().zip(sums).for_each(|(out, sum)| *out = sum.clamp(least, greatest));
        self.activate(index, out);
    }
}

#[inline(never)]
fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
