//! Movement on random shapes.

use opsmith_kernels::Isa;
use opsmith_tensor::ElementType;
use opsmith_tensor::ElementType::{BF16, C64, C128, F32, F64, I8, I32, I64, U32, U64};
use opsmith_tensor::primitive::{OutOfRange, Primitive, View, row_major_strides};
use opsmith_tensor::scalar::ScalarOp;
use proptest::prelude::*;
use proptest::sample::select;

use super::{assert_gives, indices, position, run_on, seeded, shapes, small_integers, tensor};

/// One type of each size, with the commonest twice.
fn elements() -> impl Strategy<Value = ElementType> {
    select(&[I8, BF16, F32, I32, C64, C128, ElementType::String][..])
}

fn counting(shape: &[usize]) -> Vec<i64> {
    (1..=shape.iter().product::<usize>() as i64).collect()
}

fn check_view(element: ElementType, source: &[usize], shape: &[usize], view: View) {
    let values = counting(source);
    let read = |index: &Vec<usize>| {
        let steps = index.iter().zip(&view.strides).map(|(&at, stride)| at as isize * stride);
        values[view.offset.wrapping_add_signed(steps.sum())]
    };
    let expected = tensor(element, shape, &indices(shape).iter().map(read).collect::<Vec<_>>());
    assert_gives(&Primitive::View(view), &[&tensor(element, source, &values)], &expected);
}

#[test]
fn a_large_transposition_is_shared_between_threads() {
    check_view(
        F32,
        &[301, 257],
        &[1, 257, 301],
        View { offset: 0, strides: vec![0, 1, 257].into() },
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn views(element in elements(), source in shapes(), turn in 0..4_usize, changes in any::<[u8; 4]>()) {
        let (mut shape, mut view) = (source.clone(), View { offset: 0, strides: row_major_strides(&source) });
        for ((size, stride), change) in shape.iter_mut().zip(&mut view.strides).zip(changes) {
            match change % 8 {
                0 => *stride = 0,
                1 => (view.offset, *stride) = (view.offset + (*size - 1) * *stride as usize, -*stride),
                2 => (*size, *stride) = (size.div_ceil(2), *stride * 2),
                _ => {}
            }
        }
        shape.rotate_left(turn % source.len());
        view.strides.rotate_left(turn % source.len());
        check_view(element, &source, &shape, view);
    }

    #[test]
    fn iotas_and_concatenations(element in elements(), shape in shapes(), axis in 0..4_usize, cut in any::<usize>()) {
        let (axis, all) = (axis % shape.len(), indices(&shape));
        if element.is_plain() {
            let counts: Vec<i64> = all.iter().map(|index| index[axis] as i64).collect();
            assert_gives(&Primitive::Iota { axis }, &[], &tensor(element, &shape, &counts));
        }
        let cut = cut % (shape[axis] + 1);
        let parts = [0..cut, cut..shape[axis]].map(|range| {
            let mut part = shape.clone();
            part[axis] = range.len();
            let inside = all.iter().zip(1..).filter(|(index, _)| range.contains(&index[axis]));
            tensor(element, &part, &inside.map(|(_, value)| value).collect::<Vec<_>>())
        });
        assert_gives(&Primitive::Concat { axis }, &parts.each_ref(), &tensor(element, &shape, &counting(&shape)));
    }

    #[test]
    fn pads(element in elements(), axes in prop::collection::vec([0..7_usize, 0..3_usize, 0..3_usize, 0..3_usize], 0..4)) {
        let [source, before, between, _] = [0, 1, 2, 3].map(|part| axes.iter().map(|axis| axis[part]).collect::<Vec<_>>());
        let shape: Vec<_> = axes.iter().map(|[size, before, between, after]| before + size + size.saturating_sub(1) * between + after).collect();
        let mut expected = vec![-1; shape.iter().product()];
        for (index, value) in indices(&source).iter().zip(1..) {
            let moved: Vec<_> = index.iter().zip(&axes).map(|(at, axis)| axis[1] + at * (axis[2] + 1)).collect();
            expected[position(&shape, &moved)] = value;
        }
        let operands = [&tensor(element, &source, &counting(&source)), &tensor(element, &[], &[-1])];
        assert_gives(&Primitive::Pad { before, between }, &operands, &tensor(element, &shape, &expected));
    }

    #[test]
    fn gathers_and_scatters(
        element in elements(),
        (batch, count) in (1..3_usize, 0..5_usize),
        dimensions in prop::collection::vec((1..8_usize, 0..8_usize, any::<bool>()), 0..4),
        out_of_range in select(&[OutOfRange::Fail, OutOfRange::Clamp, OutOfRange::Skip][..]),
        seed in any::<u64>(),
    ) {
        let axes: Vec<usize> = (0..dimensions.len()).rev().filter(|&axis| dimensions[axis].2).collect();
        let whole: Vec<_> = [batch].into_iter().chain(dimensions.iter().map(|it| it.0)).collect();
        let blocks: Vec<_> = [batch, count].into_iter().chain(dimensions.iter().map(|it| 1 + it.1 % it.0)).collect();
        let starts = small_integers(batch * count * axes.len(), seed);
        let place = |index: &Vec<usize>| {
            let mut at = [&index[..1], &index[2..]].concat();
            for (&axis, &start) in axes.iter().zip(&starts[position(&blocks[..2], index) * axes.len()..]) {
                let last = (whole[axis + 1] - blocks[axis + 2]) as i64;
                let start = if out_of_range == OutOfRange::Clamp { start.clamp(0, last) } else { start };
                at[axis + 1] = at[axis + 1].checked_add_signed(start as isize).filter(|&at| at < whole[axis + 1])?;
            }
            Some(position(&whole, &at))
        };
        let places: Vec<Option<usize>> = indices(&blocks).iter().map(place).collect();
        let (old, updates) = (counting(&whole), small_integers(places.len(), !seed));
        let (x, starts) = (tensor(element, &whole, &old), tensor(I32, &[batch, count, axes.len()], &starts));
        let gather = Primitive::Gather { axes: axes.clone(), out_of_range };
        if out_of_range == OutOfRange::Fail && places.contains(&None) {
            prop_assert!(run_on(Isa::best(), &gather, &[&x, &starts], element, &blocks).is_err());
            return Ok(());
        }
        let gathered: Vec<_> = places.iter().map(|place| place.map_or(0, |place| old[place])).collect();
        assert_gives(&gather, &[&x, &starts], &tensor(element, &blocks, &gathered));

        for (element, combine) in [(element, None), (I64, Some(ScalarOp::Sub))] {
            let mut new = old.clone();
            for (place, update) in places.iter().zip(&updates) {
                place.iter().for_each(|&place| new[place] = combine.map_or(*update, |_| new[place] - update));
            }
            let operands = [&tensor(element, &whole, &old), &starts, &tensor(element, &blocks, &updates)];
            let scatter = Primitive::Scatter { axes: axes.clone(), out_of_range, combine };
            assert_gives(&scatter, &operands, &tensor(element, &whole, &new));
        }
    }
}

#[test]
fn single_elements_are_gathered_in_and_out_of_range() {
    let gather = |out_of_range| Primitive::Gather { axes: vec![1, 0], out_of_range };
    for (element, index) in [(F32, I32), (F32, I64), (C64, I32), (I64, U64)] {
        let x = tensor(element, &[2, 2, 3], &Vec::from_iter(1..=12));
        let check = |out_of_range, last, expected| {
            let starts = tensor(index, &[2, 2, 2], &[2, 0, 0, 1, 1, 1, last, 0]);
            let expected = tensor(element, &[2, 2, 1, 1], &[3, 4, 11, expected]);
            assert_gives(&gather(out_of_range), &[&x, &starts], &expected);
        };
        check(OutOfRange::Fail, 1, 8);
        check(OutOfRange::Clamp, 3, 9);
        check(OutOfRange::Skip, -1, 0);
    }
}

#[test]
fn elements_and_rows_are_added_in_and_out_of_range() {
    for (element, index) in [(F32, I32), (F64, I64), (I32, U32), (I64, U64)] {
        for width in [1, 3] {
            let rows = |shape: &[usize], values: &[i64]| {
                let items =
                    values.iter().flat_map(|value| (1..=width as i64).map(move |n| n * value));
                tensor(element, &[shape, &[width]].concat(), &items.collect::<Vec<_>>())
            };
            let (x, updates) = (rows(&[2, 2], &[1, 2, 3, 4]), rows(&[2, 2, 1], &[10, 20, 30, 40]));
            let check = |out_of_range, last, expected: [i64; 4]| {
                let add = Primitive::Scatter {
                    axes: vec![0],
                    out_of_range,
                    combine: Some(ScalarOp::Add),
                };
                let starts = tensor(index, &[2, 2, 1], &[1, 1, 0, last]);
                assert_gives(&add, &[&x, &starts, &updates], &rows(&[2, 2], &expected));
            };
            check(OutOfRange::Fail, 0, [1, 32, 73, 4]);
            check(OutOfRange::Clamp, 2, [1, 32, 33, 44]);
            check(OutOfRange::Skip, 2, [1, 32, 33, 4]);
            check(OutOfRange::Skip, -1, [1, 32, 33, 4]);
        }
    }
}

#[test]
fn the_largest_indices_do_not_wrap_around() {
    let x = tensor(F32, &[1, 3], &[1, 2, 3]);
    let gather = |out_of_range| Primitive::Gather { axes: vec![0], out_of_range };
    for (start, clamped) in
        [(tensor(U64, &[1, 1, 1], &[-1]), [2, 3]), (tensor(I64, &[1, 1, 1], &[i64::MIN]), [1, 2])]
    {
        assert_gives(&gather(OutOfRange::Clamp), &[&x, &start], &tensor(F32, &[1, 1, 2], &clamped));
        assert_gives(&gather(OutOfRange::Skip), &[&x, &start], &tensor(F32, &[1, 1, 2], &[0, 0]));
    }
}

#[test]
fn a_large_pad_fills_all_its_borders() {
    let (source, shape, before) = ([3, 100, 110], [5, 101, 117], [1, 0, 4]);
    let element_at = |index: &Vec<usize>| {
        let inner = (0..3)
            .map(|axis| index[axis].checked_sub(before[axis]).filter(|&at| at < source[axis]));
        inner.collect::<Option<Vec<_>>>().map_or(-1, |inner| position(&source, &inner) as i64 + 1)
    };
    let expected = Vec::from_iter(indices(&shape).iter().map(element_at));
    let primitive = Primitive::Pad { before: before.into(), between: vec![0; 3] };
    for element in [ElementType::I16, ElementType::F32, ElementType::String] {
        let operands =
            [&tensor(element, &source, &counting(&source)), &tensor(element, &[], &[-1])];
        assert_gives(&primitive, &operands, &tensor(element, &shape, &expected));
    }
}

#[test]
fn scatters_combine_as_they_do_in_a_wider_type() {
    use ElementType::{F32, F64, I32};
    let picks = tensor(I32, &[1, 20, 1], &super::small_integers(20, 1));
    for (narrow, wide) in [(F32, F64), (I32, I64)] {
        for (op, width) in [ScalarOp::Sub, ScalarOp::Max, ScalarOp::Min]
            .into_iter()
            .flat_map(|op| [(op, 1), (op, 9)])
        {
            let primitive = Primitive::Scatter {
                axes: vec![0],
                out_of_range: OutOfRange::Skip,
                combine: Some(op),
            };
            let [x, updates] =
                [(&[1, 4, width][..], 2), (&[1, 20, 1, width], 3)].map(|(shape, seed)| {
                    tensor(wide, shape, &super::small_integers(shape.iter().product(), seed))
                });
            let expected =
                run_on(Isa::SCALAR, &primitive, &[&x, &picks, &updates], wide, x.shape()).unwrap();
            let [x, updates, expected] =
                [x, updates, expected].map(|it| super::convert(&it, narrow));
            assert_gives(&primitive, &[&x, &picks, &updates], &expected);
        }
    }
}
