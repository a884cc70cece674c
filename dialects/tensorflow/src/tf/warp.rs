//! `CropAndResize`, in one loop: as gathers of the four corners it takes several times as long.

use opsmith_engine::semantics::{Effect, Host};

use super::prelude::*;

/// Where sample `index` of `count` between two relative edges lies in `size` pixels, if it does.
fn crop_place([start, end]: [f32; 2], index: usize, count: usize, size: usize) -> Option<f32> {
    let last = (size - 1) as f32;
    let place = match count {
        1 => 0.5 * (start + end) * last,
        _ => start * last + index as f32 * ((end - start) * last / (count - 1) as f32),
    };
    (0.0..=last).contains(&place).then_some(place)
}

/// The pixels before and behind a sample, and how far it is from the first.
fn neighbours(place: f32, size: usize, is_nearest: bool) -> ([usize; 2], f32) {
    let (before, fraction) = (place as usize, place - place as usize as f32);
    let pixels = match is_nearest {
        true => [before + usize::from(fraction >= 0.5); 2],
        false => [before, before + usize::from(fraction > 0.0)],
    };
    (pixels.map(|pixel| pixel.min(size - 1)), fraction)
}

/// Crops the `f32` images of `operands` into `shape`.
fn crop(
    operands: &[Tensor],
    shape: &[usize],
    (is_nearest, outside): (bool, f32),
    host: &dyn Host,
) -> Result<Tensor, Diagnostic> {
    let [batch, height, width, channels] = std::array::from_fn(|axis| operands[0].shape()[axis]);
    let (images, boxes) = (operands[0].as_slice::<f32>()?, operands[1].as_slice::<f32>()?);
    let mut crops = Vec::with_capacity(host.admit(ElementType::F32, shape)?);
    for (corners, &image) in zip(boxes.as_chunks().0, operands[2].as_slice::<i32>()?) {
        let &[top, left, bottom, right] = corners;
        ensure!(corners.iter().all(|edge| edge.is_finite()), "the box {corners:?} is not finite");
        let Some(image) = usize::try_from(image).ok().filter(|&image| image < batch) else {
            bail!("`box_ind` holds {image}, but there are {batch} images");
        };
        let pixel = |row: usize, column: usize| {
            &images[((image * height + row) * width + column) * channels..][..channels]
        };
        let sample = |edges, index, count, size| {
            crop_place(edges, index, count, size).map(|it| neighbours(it, size, is_nearest))
        };
        for row in (0..shape[1]).take_while(|_| channels > 0) {
            host.poll()?;
            let y = sample([top, bottom], row, shape[1], height);
            for column in 0..shape[2] {
                match y.zip(sample([left, right], column, shape[2], width)) {
                    None => crops.extend(std::iter::repeat_n(outside, channels)),
                    Some((([row, _], _), ([column, _], _))) if is_nearest => {
                        crops.extend(pixel(row, column))
                    }
                    Some(((rows, down), ([before, behind], across))) => {
                        let blend = |a: f32, b: f32, at: f32| a + (b - a) * at;
                        let (a, b) = (pixel(rows[0], before), pixel(rows[0], behind));
                        let (c, d) = (pixel(rows[1], before), pixel(rows[1], behind));
                        crops.extend_from_slice(a);
                        let start = crops.len() - channels;
                        for (at, out) in crops[start..][..channels].iter_mut().enumerate() {
                            *out = blend(
                                blend(*out, b[at], across),
                                blend(c[at], d[at], across),
                                down,
                            );
                        }
                    }
                }
            }
        }
    }
    Tensor::new(shape, crops)
}

kernel!([CropAndResizeOp], |op, ir, cx| {
    let ([image, boxes, indices, _], result) = (cx.inputs()?, cx.result_type(0)?);
    let (image, shape) = (cx.convert(image, ElementType::F32)?, result.shape.clone());
    let style = (op.method(ir) == "nearest", op.extrapolation_value(ir));
    cx.host(&[image, boxes, indices], vec![result], Effect::Pure, move |operands, host| {
        Ok(vec![crop(&operands, &shape, style, host)?])
    })
});
