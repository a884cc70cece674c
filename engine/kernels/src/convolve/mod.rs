//! Convolution and pooling with the channels last.

mod chain;
mod channelwise;
mod direct;
mod lines;
mod winograd;

use opsmith_tensor::Tensor;
use opsmith_tensor::primitive::Convolution;

pub use chain::{Layer, LayerChain, Middle};
pub use channelwise::Pooling;

use self::channelwise::{Channelwise, Combine};
use self::direct::Direct;
use self::lines::Lines;
use self::winograd::Winograd;
use crate::gemm::narrow::{Activations, Narrow};
use crate::gemm::{Matrix, Packed, panel_width};
use crate::sliding::assert_countable;
use crate::{Buffer, Epilogue, Isa, Pool, Slab, Sliding, plain, with_scratch};

/// The sizes of a convolution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Geometry {
    pub(crate) batch: usize,
    pub(crate) sliding: Sliding,
    pub(crate) channels_in: usize,
    pub(crate) channels_out: usize,
    pub(crate) groups: usize,
}

impl Geometry {
    /// For an input of shape `[batch, spatial..., channels]`. Panics unless the sizes agree.
    pub fn new(input: &[usize], convolution: &Convolution, channels_out: usize) -> Self {
        let &[batch, ref spatial @ .., channels_in] = input else { panic!("too few axes") };
        let groups = convolution.groups;
        assert!(channels_in.is_multiple_of(groups) && channels_out.is_multiple_of(groups));
        let sliding = Sliding::new(spatial, &convolution.axes);
        assert_countable(input);
        assert_countable(&[batch, sliding.outputs(), channels_out]);
        assert_countable(&[sliding.taps(), channels_in / groups.max(1), channels_out]);
        Self { batch, sliding, channels_in, channels_out, groups }
    }

    /// The size of the input's last axis.
    pub fn channels_in(&self) -> usize {
        self.channels_in
    }

    /// The size of the output's last axis.
    pub fn channels_out(&self) -> usize {
        self.channels_out
    }

    /// The number of groups into which the channels are split.
    pub fn groups(&self) -> usize {
        self.groups
    }

    /// The number of elements in the input.
    pub fn input_len(&self) -> usize {
        self.batch * self.sliding.inputs() * self.channels_in
    }

    /// The number of elements in the filter.
    pub fn filter_len(&self) -> usize {
        self.depth() * self.channels_out
    }

    /// The number of elements in the output.
    pub fn output_len(&self) -> usize {
        self.pixels() * self.channels_out
    }

    /// The number of products in each element of the output.
    pub fn depth(&self) -> usize {
        self.sliding.taps() * (self.channels_in / self.groups.max(1))
    }

    /// The number of windows in the whole batch.
    pub(crate) fn pixels(&self) -> usize {
        self.batch * self.sliding.outputs()
    }

    /// The columns of `filter` that belong to one group.
    fn group_of<'a>(&self, filter: &'a [f32], group: usize) -> Matrix<'a> {
        let columns = self.channels_out / self.groups;
        Matrix::new(filter, self.depth(), self.channels_out)
            .block(0..self.depth(), group * columns..(group + 1) * columns)
    }
}

/// A convolution of fixed sizes, and the way in which it is computed.
pub struct Convolver {
    isa: Isa,
    geometry: Geometry,
    method: Method,
}

enum Method {
    Direct(Direct),
    Depthwise(Channelwise),
    Lines(Lines),
    /// With the method for filters that it cannot take.
    Winograd(Winograd, Direct),
    /// For empty tensors, and for padding that dwarfs the input.
    Plain,
}

/// All that a [`PackedFilter`] depends on besides the filter and its scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FilterLayout {
    isa: Isa,
    groups: usize,
    /// The columns in a panel of the direct method. `None` if the filter keeps its order.
    panel_width: Option<usize>,
    /// The side of a Winograd tile, and the columns in a panel for that.
    winograd: Option<[usize; 2]>,
}

/// A constant filter in the form that a [`Convolver`] reads.
pub struct PackedFilter {
    layout: FilterLayout,
    form: Form,
}

enum Form {
    /// One matrix for each group.
    Panels(Vec<Packed>),
    Rows(Buffer),
    Winograd(Box<winograd::Transformed>),
}

impl PackedFilter {
    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        match &self.form {
            Form::Panels(groups) => groups.iter().map(Packed::bytes).sum(),
            Form::Rows(rows) => rows.len(),
            Form::Winograd(transformed) => transformed.bytes(),
        }
    }

    /// The same filter, with no copy, and with each output channel times its `scale`. Panics unless it
    /// was [packed reversibly](Convolver::packs_reversibly).
    #[must_use]
    pub fn scaled(&self, scale: &Tensor) -> Self {
        let Form::Panels(groups) = &self.form else { panic!("the filter holds its scale") };
        Self { layout: self.layout, form: Form::Panels(scaled(groups, scale)) }
    }

    /// Writes the filter that was packed. Panics unless it was [packed reversibly](Convolver::packs_reversibly).
    pub fn unpack(&self, out: &mut [f32]) {
        let Form::Panels(groups) = &self.form else { panic!("the filter cannot be unpacked") };
        for (index, group) in groups.iter().enumerate() {
            group.unpack(&mut out[index * group.columns()..], groups.len() * group.columns());
        }
    }
}

fn scaled(groups: &[Packed], scale: &Tensor) -> Vec<Packed> {
    let one = |(index, group): (usize, &Packed)| {
        let own = scale.part(index * group.columns(), &[group.columns()]);
        group.scaled(&own.expect("each channel has a scale"))
    };
    groups.iter().enumerate().map(one).collect()
}

/// The filter of a convolution.
#[derive(Clone, Copy)]
pub enum Filter<'a> {
    /// `[taps..., in / groups, out]`.
    Plain(&'a [f32]),
    /// Was packed by a convolver with the same layout, from a filter of the same shape.
    Packed(&'a PackedFilter),
    /// The matrix `[taps... * in / groups, out / groups]` of each group, for a convolver that
    /// [`is_direct`](Convolver::is_direct). All have one format and one coding.
    Narrow(&'a [Narrow]),
}

impl<'a> Filter<'a> {
    fn narrow(self) -> Option<&'a [Narrow]> {
        if let Self::Narrow(groups) = self { Some(groups) } else { None }
    }

    fn rows(self) -> &'a [f32] {
        match self {
            Self::Plain(rows) => rows,
            Self::Packed(PackedFilter { form: Form::Rows(rows), .. }) => rows.as_slice(),
            _ => panic!("the filter was packed for another method"),
        }
    }
}

impl Convolver {
    /// Chooses a method that forms each product as written.
    pub fn new(isa: Isa, geometry: Geometry) -> Self {
        let is_empty = geometry.input_len().min(geometry.filter_len()).min(geometry.pixels()) == 0;
        let depthwise = [geometry.channels_in, geometry.channels_out] == [geometry.groups; 2];
        let method = if is_empty {
            Method::Plain
        } else if depthwise && let Some(lines) = Lines::new(&geometry) {
            Method::Lines(lines)
        } else if let Some(rows) = Channelwise::new(&geometry.sliding, geometry.channels_in)
            && depthwise
        {
            Method::Depthwise(rows)
        } else {
            Direct::new(&geometry).map_or(Method::Plain, Method::Direct)
        };
        Self { isa, geometry, method }
    }

    /// The same with the fastest method for a filter that will be packed. That may be Winograd's, for
    /// those filters and outputs where a check shows that it is accurate enough.
    #[must_use]
    pub fn for_packed(mut self) -> Self {
        if let Method::Direct(direct) = self.method {
            self.method = match Winograd::cheapest(self.isa, &self.geometry) {
                Some(winograd) => Method::Winograd(winograd, direct),
                None => Method::Direct(direct),
            };
        }
        self
    }

    /// Whether Winograd's method in `f32` is likely to beat the direct one in `bf16`.
    pub fn is_faster_than_bf16(&self) -> bool {
        Winograd::cheaper_than(self.isa, &self.geometry, 0.5).is_some()
    }

    /// The sizes.
    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    /// A word for the method that it uses with `filter`.
    pub fn method(&self, filter: Option<&PackedFilter>) -> &'static str {
        match (&self.method, filter.map(|filter| &filter.form)) {
            (Method::Depthwise(_) | Method::Lines(_), _) => "depthwise",
            (Method::Winograd(Winograd { tile: 2, .. }, _), Some(Form::Winograd(_))) => "winograd2",
            (_, Some(Form::Winograd(_))) => "winograd4",
            _ => "conv",
        }
    }

    /// The elements in the padded copy of the input that a run may make.
    pub fn padded_len(&self) -> usize {
        match &self.method {
            Method::Direct(direct)
            | Method::Winograd(_, direct)
            | Method::Lines(Lines { direct, .. }) => direct.padded_len(&self.geometry),
            Method::Depthwise(_) | Method::Plain => 0,
        }
    }

    /// What [`pack`](Self::pack) makes of a filter.
    pub fn layout(&self) -> FilterLayout {
        let Geometry { groups, channels_out, .. } = self.geometry;
        let direct = || Some(panel_width(self.isa, channels_out / groups));
        let (panel_width, winograd) = match &self.method {
            Method::Direct(_) => (direct(), None),
            Method::Winograd(winograd, _) => {
                (direct(), Some([winograd.tile, winograd.panel_width]))
            }
            Method::Depthwise(_) | Method::Lines(_) | Method::Plain => (None, None),
        };
        FilterLayout { isa: self.isa, groups, panel_width, winograd }
    }

    /// Whether it has packed `filter` for the direct method, because Winograd's would be inaccurate.
    pub fn has_refused(&self, filter: &PackedFilter) -> bool {
        matches!((&self.method, &filter.form), (Method::Winograd(..), Form::Panels(_)))
    }

    /// Whether what it packs can be [unpacked](PackedFilter::unpack).
    pub fn packs_reversibly(&self) -> bool {
        matches!(self.method, Method::Direct(_))
    }

    /// Packs a filter of `f32`, with each output channel times its `scale`.
    pub fn pack(
        &self,
        pool: &Pool,
        filter: &Tensor,
        scale: Option<&[f32]>,
        slab: Option<&Slab>,
    ) -> PackedFilter {
        let geometry = &self.geometry;
        let values = filter.as_slice::<f32>().expect("the filter has `f32` elements");
        assert_eq!(values.len(), geometry.filter_len());
        let panels = || {
            let pack = |group| Packed::new(self.isa, pool, geometry.group_of(values, group), slab);
            let groups: Vec<Packed> = (0..geometry.groups).map(pack).collect();
            Form::Panels(
                scale.map(|it| scaled(&groups, &Tensor::vector(it.to_vec()))).unwrap_or(groups),
            )
        };
        let form = match &self.method {
            Method::Direct(_) => panels(),
            Method::Winograd(winograd, _) => match winograd.transform(pool, filter, scale) {
                Some(transformed) => Form::Winograd(Box::new(transformed)),
                None => panels(),
            },
            Method::Depthwise(_) | Method::Lines(_) | Method::Plain => {
                let mut buffer = Buffer::for_weights(geometry.depth(), geometry.channels_out, slab);
                let rows = buffer.as_mut_slice::<f32>();
                rows.copy_from_slice(values);
                let factors = scale.unwrap_or_default().iter().cycle();
                rows.iter_mut().zip(factors).for_each(|(weight, factor)| *weight *= factor);
                Form::Rows(buffer)
            }
        };
        PackedFilter { layout: self.layout(), form }
    }

    /// Writes the convolution to `out`. Panics if a slice has the wrong length.
    pub fn run(
        &self,
        pool: &Pool,
        input: Activations<'_>,
        filter: Filter<'_>,
        out: &mut [f32],
        epilogue: &Epilogue<'_>,
    ) {
        let geometry = &self.geometry;
        assert_eq!((input.len(), out.len()), (geometry.input_len(), geometry.output_len()));
        epilogue.check(geometry.channels_out, out.len());
        match filter {
            Filter::Plain(filter) => assert_eq!(filter.len(), geometry.filter_len()),
            Filter::Packed(filter) => assert_eq!(filter.layout, self.layout()),
            Filter::Narrow(groups) => {
                let fits =
                    |it: &Narrow| it.panels.columns() * groups.len() == geometry.channels_out;
                assert!(groups.len() == geometry.groups && groups.iter().all(fits));
            }
        }
        match (&self.method, filter) {
            (
                Method::Winograd(winograd, _),
                Filter::Packed(PackedFilter { form: Form::Winograd(filter), .. }),
            ) => winograd.run(pool, input.floats(), filter, out, epilogue),
            (Method::Direct(direct) | Method::Winograd(_, direct), _) => {
                let layer = Layer { convolver: self, filter, epilogue: *epilogue };
                direct.with_padded(&layer, pool, input, &mut |padded| {
                    direct.run(pool, &layer, padded, 0..geometry.pixels(), out);
                });
            }
            (Method::Depthwise(rows), _) => {
                rows.run(
                    self.isa,
                    pool,
                    Combine::Weighted(filter.rows()),
                    input.floats(),
                    out,
                    epilogue,
                );
            }
            (Method::Lines(lines), _) => {
                lines.run(
                    pool,
                    &Layer { convolver: self, filter, epilogue: *epilogue },
                    input,
                    out,
                );
            }
            (Method::Plain, _) => with_scratch(out.len(), |sums| {
                plain::convolve_as(self.isa, pool, geometry, [input.floats(), filter.rows()], sums);
                epilogue.apply(0, geometry.channels_out, sums, out);
            }),
        }
    }
}
