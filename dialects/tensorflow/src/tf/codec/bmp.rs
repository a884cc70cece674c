//! BMP files whose pixels are stored as they are.

use super::*;

/// As in TensorFlow, a palette is ignored, and a byte for each pixel is taken as grey.
pub(super) fn decode(
    file: &[u8],
    request: &Request,
    host: &dyn Host,
) -> Result<Tensor, Diagnostic> {
    let damaged = |cause: String| Format::Bmp.damaged(cause);
    let header: &[u8; 34] =
        file.first_chunk().ok_or_else(|| damaged("it ends within its header".into()))?;
    let field = |at: usize| i32::from_le_bytes(std::array::from_fn(|byte| header[at + byte]));
    let (start, width, height, bits) = (field(10), field(18), field(22), field(26) >> 16);
    // The method 3 only adds masks, which say where the channels of 32 bits lie.
    ensure!(
        matches!((field(30), bits), (0, 8 | 24 | 32) | (3, 32)),
        Unsupported: "can decode only BMP files of 8, 24 or 32 bits with no compression, \
            but this has {bits} bits and the method {}", field(30)
    );
    let width = usize::try_from(width).map_err(|_| damaged(format!("its width is {width}")))?;
    let (rows, own) = (height.unsigned_abs() as usize, bits as usize / 8);
    let channels = request.channels(Format::Bmp, own, &[3, 4])?;
    let shape = [rows, width, channels];
    let count = request.admit(&shape, host)?;

    let pitch = (width * own).next_multiple_of(4);
    let stored = file.get(start as usize..).and_then(|rest| rest.get(..rows * pitch));
    let stored = stored.ok_or_else(|| damaged(format!("it is too short for {rows} x {width}")))?;
    let mut samples = vec![0; count];
    for (row, samples) in samples.chunks_exact_mut((width * channels).max(1)).enumerate() {
        let row = if height < 0 { row } else { rows - 1 - row };
        let pixels = stored[row * pitch..][..width * own].chunks_exact(own);
        for (pixel, samples) in zip(pixels, samples.chunks_exact_mut(channels)) {
            let [red, green, blue, alpha] = match *pixel {
                [blue, green, red, alpha] => [red, green, blue, alpha],
                [blue, green, red] => [red, green, blue, u8::MAX],
                _ => [pixel[0], pixel[0], pixel[0], u8::MAX],
            };
            // A copy of a length that the compiler does not know would be a call.
            match samples {
                [_] => samples[0] = red,
                [_, _, _] => samples.copy_from_slice(&[red, green, blue]),
                _ => samples.copy_from_slice(&[red, green, blue, alpha][..channels]),
            }
        }
    }
    Tensor::new(&shape, samples)
}
