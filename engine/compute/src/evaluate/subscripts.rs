//! `x[i]`, `x[a:b:c]` and `x[..., newaxis]` on lists, strings and tensors, as NumPy has them.

use std::iter::zip;

use opsmith_diagnostics::ensure;
use opsmith_tensor::primitive::{Graph, Node, Primitive, Span, View, row_major_strides};
use opsmith_tensor::{Dim, Shape};
use smallvec::SmallVec;

use super::{Evaluated, Evaluator, Frame};
use crate::syntax::{Expr, Subscript};
use crate::value::Unknown;
use crate::{Array, Value};

impl Evaluator<'_> {
    #[inline(never)]
    pub(super) fn subscripted<'p>(
        &mut self,
        frame: &mut Frame<'p>,
        value: &'p Expr,
        subscripts: &'p [Subscript<Expr>],
    ) -> Evaluated {
        let (value, mut given) = (self.evaluate(frame, value)?, SmallVec::<[_; 1]>::new());
        for subscript in subscripts {
            given.push(match subscript {
                Subscript::Index(index) => Subscript::Index(self.evaluate(frame, index)?),
                Subscript::Range([start, end, step]) => {
                    let mut bound = |bound| self.given(frame, bound).map(Some);
                    Subscript::Range([bound(start)?, bound(end)?, bound(step)?])
                }
                Subscript::Ellipsis => Subscript::Ellipsis,
                Subscript::NewAxis => Subscript::NewAxis,
            });
        }
        match (&value, &given[..]) {
            (Value::Tensor(array), _) => self.tensor_part(array, &given),
            (Value::Unknown(Unknown::Scalars), [Subscript::Index(index)]) if index.is_scalar() => {
                Ok(Value::UNKNOWN)
            }
            (Value::Unknown(Unknown::Scalars), [Subscript::Range(_)]) => Ok(value),
            (Value::List(items), [Subscript::Index(index)]) => self.picked(items, index),
            (Value::Unknown(Unknown::Scalars), [Subscript::Index(index)]) => {
                self.picked_blindly(index)
            }
            (Value::Unknown(_), _) => Ok(Value::ANYTHING),
            (_, [Subscript::Index(index)]) => {
                self.items(&value)?.map_or(Ok(Value::ANYTHING), |it| self.picked(&it, index))
            }
            (_, [Subscript::Range(bounds)]) => {
                let Some(items) = self.items(&value)? else { return Ok(Value::ANYTHING) };
                let Some(Span { start, step, count }) = self.span(bounds, Some(items.len()))?
                else {
                    return Ok(if value.is_flat() {
                        Value::Unknown(Unknown::Scalars)
                    } else {
                        Value::ANYTHING
                    });
                };
                let places = (0..count).map(|at| start.wrapping_add_signed(at as isize * step));
                Ok(match &value {
                    Value::Text(bytes) => {
                        Value::text(places.map(|at| bytes[at]).collect::<Vec<_>>())
                    }
                    _ => places.map(|at| items[at].clone()).collect(),
                })
            }
            _ => self.tensor(&value, None).and_then(|array| self.tensor_part(&array, &given)),
        }
    }

    /// The item at `index`, or a list of those at a list of indices.
    fn picked(&mut self, items: &[Value], index: &Value) -> Evaluated {
        match index {
            Value::List(indices) => {
                self.spend(indices.len())?;
                indices.iter().map(|index| self.picked(items, index)).collect()
            }
            Value::Unknown(Unknown::Scalars | Unknown::Anything) => Ok(Value::ANYTHING),
            _ => Ok(match self.place(index, items.len())? {
                Some(at) => items[at].clone(),
                None => {
                    self.spend(items.len())?;
                    items
                        .iter()
                        .cloned()
                        .reduce(|all, next| all.join(&next))
                        .unwrap_or(Value::ANYTHING)
                }
            }),
        }
    }

    /// The same for a list of numbers that is not known.
    fn picked_blindly(&mut self, index: &Value) -> Evaluated {
        Ok(match index {
            Value::List(indices) if index.is_flat() => {
                indices.iter().map(|_| Value::UNKNOWN).collect()
            }
            Value::Tensor(_) => Value::UNKNOWN,
            _ => Value::ANYTHING,
        })
    }

    /// The indices that a range picks from `size`. Bounds count from the end if they are negative, and are clamped.
    fn span(
        &mut self,
        [start, end, step]: &[Option<Value>; 3],
        size: Dim,
    ) -> Evaluated<Option<Span>> {
        let step = step.as_ref().map_or(Ok(Some(1)), |step| self.integer_or(step, 1))?;
        ensure!(step != Some(0), "the step of a range must not be 0");
        let Some((size, step)) =
            size.zip(step).map(|(size, step)| (size as i128, i128::from(step)))
        else {
            return Ok(None);
        };
        let (first, last) = if step > 0 { (0, size) } else { (size - 1, -1) };
        let mut bound = |bound: &Option<Value>, default: i128| match bound {
            None | Some(Value::Absent) => Ok(Some(default)),
            Some(bound) => self.wide_integer(bound).map(|bound| {
                bound.map(|it| {
                    if it < 0 { it + size } else { it }.clamp(first.min(last), first.max(last))
                })
            }),
        };
        Ok(bound(start, first)?.zip(bound(end, last)?).map(|(start, end)| {
            let count =
                ((end - start) * step.signum()).max(0).unsigned_abs().div_ceil(step.unsigned_abs());
            Span {
                start: start.max(0) as usize,
                step: if count > 1 { step as isize } else { 1 },
                count: count as usize,
            }
        }))
    }

    fn tensor_part(&mut self, x: &Array, subscripts: &[Subscript<Value>]) -> Evaluated {
        let x = &*self.tensor(&x.clone().into(), None)?;
        let Some(dims) = x.shape.dims() else {
            return Ok(Array::new(x.element, Shape::UNRANKED).into());
        };
        let named = subscripts
            .iter()
            .filter(|it| matches!(it, Subscript::Index(_) | Subscript::Range(_)))
            .count();
        ensure!(named <= dims.len(), "{} has fewer than {named} axes", self.shown(x));
        // Each axis of `x` has a span, and each axis of the result comes from one of them or from none.
        let (mut spans, mut sources, mut unnamed) = (Vec::new(), Vec::new(), dims.len() - named);
        for subscript in subscripts.iter().chain([&Subscript::Ellipsis]) {
            let axis = spans.len();
            match subscript {
                Subscript::NewAxis => sources.push(None),
                Subscript::Ellipsis => {
                    let whole = axis..axis + std::mem::take(&mut unnamed);
                    spans.extend(
                        whole.clone().map(|axis| dims[axis].map(|size| Span::new(0, size))),
                    );
                    sources.extend(whole.map(Some));
                }
                Subscript::Range(bounds) => {
                    spans.push(self.span(bounds, dims[axis])?);
                    sources.push(Some(axis));
                }
                Subscript::Index(index) => {
                    let place = dims[axis].map(|size| self.place(index, size)).transpose()?;
                    spans.push(place.flatten().map(|at| Span::new(at, 1)));
                }
            }
        }
        let shape = Shape::new(
            sources.iter().map(|source| source.map_or(Some(1), |axis| Some(spans[axis]?.count))),
        );
        let spans: Option<Vec<Span>> = spans.into_iter().collect();
        self.viewed(x, shape, spans.is_some(), |graph, x, sizes| {
            let (spans, strides) =
                (spans.as_deref().unwrap_or_default(), row_major_strides(&graph.shape(x)));
            if let ([entry], []) = (spans, sizes) {
                return entry_of(graph, x, entry.start);
            }
            let offset =
                zip(spans, &strides).map(|(span, by)| span.start.wrapping_mul(by.unsigned_abs()));
            let stride = |source: &Option<usize>| {
                source.map_or(0, |axis| strides[axis].wrapping_mul(spans[axis].step))
            };
            let view = View {
                offset: offset.fold(0, usize::wrapping_add),
                strides: sources.iter().map(stride).collect(),
            };
            graph.view(x, sizes, view)
        })
    }
}

/// One element of a vector. If that was joined from parts it is read from its own, which may be a constant even
/// though others are not.
fn entry_of(graph: &mut Graph, mut vector: Node, mut index: usize) -> Evaluated<Node> {
    let producer = graph.producer(vector);
    if matches!(producer.primitive, Primitive::Concat { .. }) {
        for &part in &producer.operands {
            vector = part;
            let Some(rest) = index.checked_sub(graph.type_of(part).count()) else { break };
            index = rest;
        }
    }
    graph.view(vector, &[], View { offset: index, strides: Default::default() })
}
