//! Ops that read `tf.SequenceExample` messages, whose feature lists have a feature for each step.

use super::batch::{concatenate, typed};
use super::example::FeatureLists;
use super::*;
use crate::tf::arrays::index_tensor;
use crate::tf::rows::{copy_runs, zeros};
use crate::tf::string::row_splits;

/// One feature list of a batch: for each example, the values of each step.
struct Column<'a> {
    steps: Vec<Vec<Tensor>>,
    element: ElementType,
    /// `[n]` for a vector of examples, and `[]` for one alone.
    batch: &'a [usize],
}

impl Column<'_> {
    fn values(&self) -> Result<Tensor, Diagnostic> {
        concatenate(self.element, self.steps.iter().flatten())
    }

    fn most_steps(&self) -> usize {
        self.steps.iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Indices, values and shape.
    fn sparse(&self) -> Result<[Tensor; 3], Diagnostic> {
        let (skipped, mut indices) = (1 - self.batch.len(), Vec::<i64>::new());
        for (example, steps) in zip(0.., &self.steps) {
            for (step, values) in zip(0.., steps) {
                (0..values.len() as i64)
                    .for_each(|at| indices.extend(&[example, step, at][skipped..]));
            }
        }
        let widest = self.steps.iter().flatten().map(Tensor::len).max().unwrap_or(0);
        let shape = [self.batch, &[self.most_steps(), widest]].concat();
        let values = self.values()?;
        let indices = Tensor::new(&[values.len(), shape.len()], indices)?;
        Ok([indices, values, Tensor::vector(shape.into_iter().map(|it| it as i64).collect())])
    }

    /// The values, padded with zeros to the most steps, and each example's number of steps.
    fn dense(&self, step: &[usize], host: &dyn Host) -> Result<[Tensor; 2], Diagnostic> {
        let (most, width) = (self.most_steps(), host.admit(self.element, step)?);
        let mut values = zeros(self.element, &[self.batch, &[most], step].concat(), host)?;
        for (example, steps) in self.steps.iter().enumerate() {
            for (at, step) in steps.iter().enumerate() {
                let start = (example * most + at) * width;
                copy_runs(&mut values, step, width, &mut std::iter::once((start, 0)))?;
            }
        }
        Ok([
            values,
            Tensor::new(self.batch, self.steps.iter().map(|it| it.len() as i64).collect())?,
        ])
    }

    /// Values, the splits of steps into examples, of which one example alone has none, and those of values into steps.
    fn ragged(&self, element: ElementType) -> Result<[Tensor; 3], Diagnostic> {
        let tensor = |splits: Vec<i64>| index_tensor(element, &[splits.len()], &splits);
        let outer = match self.batch {
            [] => Tensor::zeros(element, &[0])?,
            _ => tensor(row_splits(self.steps.iter().map(Vec::len)))?,
        };
        Ok([
            self.values()?,
            outer,
            tensor(row_splits(self.steps.iter().flatten().map(Tensor::len)))?,
        ])
    }
}

/// The feature lists that an op reads.
struct Lists {
    sparse: Vec<ElementType>,
    dense: Vec<(ElementType, Dims)>,
    ragged: Vec<(ElementType, ElementType)>,
}

fn elements(ir: &Ir, results: &[Value]) -> Vec<ElementType> {
    results.iter().filter_map(|result| result.ty(ir).storage()).collect()
}

impl Lists {
    fn new(ir: &Ir, sparse: &[Value], dense: &[Value], shapes: &[ShapeAttr]) -> Self {
        let shapes = shapes.iter().filter_map(|shape| shape_of(shape).sizes());
        Self {
            sparse: elements(ir, sparse),
            dense: zip(elements(ir, dense), shapes).collect(),
            ragged: Vec::new(),
        }
    }

    /// The sparse lists' indices, values and shapes, the dense ones' values and lengths, and the
    /// ragged ones' values and two splits. `optional` says which dense lists may be missing.
    fn parse(
        &self,
        serialized: &Tensor,
        keys: &Keys,
        optional: &[bool],
        host: &dyn Host,
    ) -> Result<[Vec<Tensor>; 8], Diagnostic> {
        keys.check([self.sparse.len(), self.dense.len(), self.ragged.len()])?;
        ensure!(
            optional.len() == self.dense.len(),
            "must say of each dense feature list if it may be missing"
        );
        let examples =
            serialized.as_slice::<Vec<u8>>()?.iter().enumerate().map(|(index, bytes)| {
                FeatureLists::read(bytes).map_err(|error| {
                    error.prefixed(&format!("finds that {} ", example_name(&keys.names, index)))
                })
            });
        let examples = examples.collect::<Result<Vec<_>, _>>()?;
        let column = |key: &[u8], element, width: Option<usize>, is_optional: bool| {
            host.poll()?;
            let step = |feature: Option<Tensor>| {
                let values =
                    typed(feature, element)?.map_or_else(|| Tensor::zeros(element, &[0]), Ok)?;
                let found = values.len();
                match width.filter(|&width| width != found) {
                    Some(width) => {
                        bail!("has a step of {found} values, but its shape takes {width}")
                    }
                    None => Ok(values),
                }
            };
            let steps = |example: &FeatureLists<'_>| -> Result<Vec<Tensor>, Diagnostic> {
                let list = example.list(key)?;
                ensure!(is_optional || list.is_some(), "is missing");
                list.into_iter().flatten().map(step).collect()
            };
            let steps = examples.iter().enumerate().map(|(index, example)| {
                steps(example).map_err(|error| {
                    let (key, example) = (key.escape_ascii(), example_name(&keys.names, index));
                    error.prefixed(&format!("finds that feature list `{key}` of {example} "))
                })
            });
            let steps = steps.collect::<Result<_, _>>()?;
            Ok::<_, Diagnostic>(Column { steps, element, batch: serialized.shape() })
        };

        let mut groups: [Vec<Tensor>; 8] = Default::default();
        for (key, &element) in zip(&keys.sparse, &self.sparse) {
            deal(&mut groups, column(key, element, None, true)?.sparse()?);
        }
        for ((key, (element, shape)), &is_optional) in zip(zip(&keys.dense, &self.dense), optional)
        {
            let width = host.admit(*element, shape)?;
            deal(
                &mut groups[3..],
                column(key, *element, Some(width), is_optional)?.dense(shape, host)?,
            );
        }
        for (key, &(element, splits)) in zip(&keys.ragged, &self.ragged) {
            deal(&mut groups[5..], column(key, element, None, true)?.ragged(splits)?);
        }
        Ok(groups)
    }
}

kernel!([ParseSequenceExampleV2Op], |op, ir, cx| {
    let context = Layout::of(ir, op.id(), &op.context_dense_shapes(ir));
    let (values, splits) =
        (op.feature_list_ragged_values(ir), op.feature_list_ragged_inner_splits(ir));
    let (sparse, dense) = (op.feature_list_sparse_values(ir), op.feature_list_dense_values(ir));
    let lists = Lists {
        ragged: zip(elements(ir, values), elements(ir, splits)).collect(),
        ..Lists::new(ir, sparse, dense, &op.feature_list_dense_shapes(ir))
    };
    let operands = cx.operands(ir.operands(op.id()))?;
    cx.closure(&operands, Effect::Pure, move |inputs, host| {
        let keys = |first: usize| {
            let [names, sparse, dense, ragged] =
                [1, first, first + 1, first + 2].map(|at| texts(&inputs[at..=at]));
            Ok::<_, Diagnostic>(Keys {
                sparse: sparse?,
                dense: dense?,
                ragged: ragged?,
                names: names?,
            })
        };
        let mut results = context.parse(&inputs[0], &keys(2)?, &inputs[9..], host)?;
        results.extend(lists.parse(&inputs[0], &keys(5)?, inputs[8].as_slice()?, host)?.concat());
        Ok(results)
    })
});

kernel!([ParseSingleSequenceExampleOp], |op, ir, cx| {
    let context =
        Layout { ragged: Vec::new(), ..Layout::of(ir, op.id(), &op.context_dense_shapes(ir)) };
    let (sparse, dense) = (op.feature_list_sparse_values(ir), op.feature_list_dense_values(ir));
    let lists = Lists::new(ir, sparse, dense, &op.feature_list_dense_shapes(ir));
    let counts = [2, 3, 4, 5].map(|group| ir.operand_group(op.id(), group).len());
    let operands = cx.operands(ir.operands(op.id()))?;
    cx.closure(&operands, Effect::Pure, move |inputs, host| {
        let (mut rest, name) = inputs[2..].split_at(inputs.len() - 3);
        let [context_sparse, context_dense, sparse, dense] =
            counts.map(|count| texts(rest.split_off(..count).unwrap_or_default()));
        let names = Vec::from_iter(texts(name)?.into_iter().filter(|name| !name.is_empty()));
        let keys = |sparse, dense| Keys { sparse, dense, ragged: Vec::new(), names: names.clone() };
        let mut results =
            context.parse(&inputs[0], &keys(context_sparse?, context_dense?), rest, host)?;

        let (keys, optional) = (keys(sparse?, dense?), texts(&inputs[1..2])?);
        let optional: Vec<_> = keys.dense.iter().map(|key| optional.contains(key)).collect();
        results.extend(lists.parse(&inputs[0], &keys, &optional, host)?[..4].concat());
        Ok(results)
    })
});
