//! WAV files and spectrograms.

use std::f64::consts::TAU;

use opsmith_core::numerics::{Fourier, fft};
use opsmith_engine::semantics::{Effect, View};

use super::prelude::*;

/// The sample that stands for 1.
const FULL_SCALE: f32 = 32768.0;
const PCM: u16 = 1;
/// The format whose real code follows the usual fields.
const EXTENSIBLE: u16 = 0xfffe;

struct Wav<'a> {
    channels: usize,
    rate: i32,
    /// Two bytes for each channel at each time.
    samples: &'a [u8],
}

/// The content of the first chunk of a RIFF file that has this name.
fn chunk<'a>(mut chunks: &'a [u8], name: &str) -> Result<&'a [u8], Diagnostic> {
    while let Some((&[a, b, c, d, size @ ..], rest)) = chunks.split_first_chunk::<8>() {
        let size = u32::from_le_bytes(size) as usize;
        if [a, b, c, d] == name.as_bytes() {
            let left = rest.len();
            ensure!(
                size <= left,
                "the WAV file has {left} of the {size} bytes of its `{name}` chunk"
            );
            return Ok(&rest[..size]);
        }
        chunks = rest.get(size.saturating_add(size % 2)..).unwrap_or_default();
    }
    bail!("the WAV file has no `{name}` chunk")
}

impl<'a> Wav<'a> {
    fn read(file: &'a [u8]) -> Result<Self, Diagnostic> {
        let [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'A', b'V', b'E', chunks @ ..] = file else {
            let start = file[..file.len().min(16)].escape_ascii();
            bail!("finds no WAV file in a string that begins with \"{start}\"");
        };
        let fields = chunk(chunks, "fmt ")?.chunks_exact(2).take(13);
        let fields: Vec<_> = fields.map(|it| u16::from_le_bytes([it[0], it[1]])).collect();
        let &[code, channels, rate_low, rate_high, _, _, block, bits, ..] = &fields[..] else {
            bail!("the WAV file's `fmt ` chunk is too short");
        };
        let code = if code == EXTENSIBLE { fields.get(12).copied().unwrap_or(code) } else { code };
        ensure!(
            (code, bits) == (PCM, 16),
            Unsupported: "can decode only 16-bit PCM, but the WAV file has {bits} bits in the format {code}"
        );
        let channels = usize::from(channels);
        ensure!(
            channels > 0 && usize::from(block) == 2 * channels,
            "the WAV file has {channels} channels, and {block} bytes for all of them"
        );
        let rate = (i32::from(rate_high) << 16) | i32::from(rate_low);
        Ok(Self { channels, rate, samples: chunk(chunks, "data")? })
    }
}

kernel!([DecodeWavOp], |op, ir, cx| {
    let [contents] = cx.inputs()?;
    let desired = [op.desired_samples(ir), op.desired_channels(ir)].map(usize::try_from);
    cx.closure(&[contents], Effect::Pure, move |inputs, host| {
        let wav = Wav::read(inputs[0].item::<Vec<u8>>()?)?;
        let blocks = wav.samples.chunks_exact(2 * wav.channels);
        let shape = [desired[0].unwrap_or(blocks.len()), desired[1].unwrap_or(wav.channels)];
        let mut audio = vec![0.0; host.admit(ElementType::F32, &shape)?];
        for (row, block) in zip(audio.chunks_exact_mut(shape[1].max(1)), blocks) {
            for (channel, sample) in row.iter_mut().enumerate() {
                let at = 2 * channel.min(wav.channels - 1);
                *sample = f32::from(i16::from_le_bytes([block[at], block[at + 1]])) / FULL_SCALE;
            }
        }
        Ok(vec![Tensor::new(&shape, audio)?, Tensor::scalar(wav.rate)])
    })
});

kernel!([EncodeWavOp], |_, _, cx| {
    let inputs = cx.inputs::<2>()?;
    cx.closure(&inputs, Effect::Pure, |inputs, _| {
        let (audio, channels) = (inputs[0].as_slice::<f32>()?, inputs[0].shape()[1]);
        let rate = *inputs[1].item::<i32>()?;
        ensure!(rate > 0, "`sample_rate` must be positive, but is {rate}");
        let (Ok(block @ 1..), Ok(size)) =
            (u16::try_from(channels.saturating_mul(2)), u32::try_from(2 * audio.len() + 36))
        else {
            bail!("a WAV file cannot hold a sound of the shape {:?}", inputs[0].shape());
        };
        let header: [&[u8]; 12] = [
            b"RIFF",
            &size.to_le_bytes(),
            b"WAVEfmt ",
            &16_u32.to_le_bytes(),
            &PCM.to_le_bytes(),
            &(block / 2).to_le_bytes(),
            &rate.to_le_bytes(),
            &rate.wrapping_mul(block.into()).to_le_bytes(),
            &block.to_le_bytes(),
            &16_u16.to_le_bytes(),
            b"data",
            &(size - 36).to_le_bytes(),
        ];
        let mut file = header.concat();
        file.extend(audio.iter().flat_map(|it| ((it * FULL_SCALE).round() as i16).to_le_bytes()));
        Ok(vec![Tensor::scalar(file)])
    })
});

kernel!([AudioSpectrogramOp], |op, ir, cx| {
    let ([input], shape) = (cx.inputs()?, cx.result_shape(0)?);
    if shape.contains(&0) {
        return cx.zeros(ElementType::F32, &shape);
    }
    let (channels, count, size) = (shape[0], shape[1], op.window_size(ir) as usize);
    let stride = if count == 1 { 0 } else { op.stride(ir) as usize };
    let strides = [1, stride * channels, channels].iter().map(|&it| it as isize).collect();
    let input = cx.convert(input, ElementType::F64)?;
    let windows = cx.view(input, &[channels, count, size], View { offset: 0, strides })?;

    let hann = (0..size).map(|at| 0.5 - 0.5 * (TAU * at as f64 / size as f64).cos());
    let hann = cx.constant(Tensor::vector(hann.collect()));
    let windows = cx.map(ScalarOp::Mul, &[windows, hann])?;
    let length = size.next_power_of_two();
    let filling = cx.zeros(ElementType::F64, &[channels, count, length - size])?;
    let windows = cx.concat(&[windows, filling], 2)?;

    let spectra = fft(cx, windows, Fourier::RealForward, &[length])?;
    // Sums of `f32` samples are far from where a square of `f64` would overflow.
    let mut square = |part| cx.map(part, &[spectra]).and_then(|it| cx.mul(it, it));
    let squares = [square(ScalarOp::Real)?, square(ScalarOp::Imag)?];
    let mut magnitudes = cx.map(ScalarOp::Add, &squares)?;
    if !op.magnitude_squared(ir) {
        magnitudes = cx.map(ScalarOp::Sqrt, &[magnitudes])?;
    }
    cx.convert(magnitudes, ElementType::F32)
});
