//! Base64, compression and raw numbers.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::bufread::{MultiGzDecoder, ZlibDecoder};

use super::*;

fn base64(pad: bool) -> GeneralPurpose {
    let config = GeneralPurposeConfig::new()
        .with_encode_padding(pad)
        .with_decode_allow_trailing_bits(true)
        .with_decode_padding_mode(DecodePaddingMode::Indifferent);
    GeneralPurpose::new(&base64::alphabet::URL_SAFE, config)
}

kernel!([EncodeBase64Op], |op, ir, cx| {
    let engine = base64(op.pad(ir));
    map_strings(cx, move |text| Ok(engine.encode(text).into_bytes()))
});

kernel!([DecodeBase64Op], |_, _, cx| {
    let engine = base64(false);
    map_strings(cx, move |text| {
        let is_whole = !text.ends_with(b"=") || text.len().is_multiple_of(4);
        ensure!(is_whole, "cannot read {} as Base64: its padding is short", quoted(text));
        engine
            .decode(text)
            .or_else(|error| bail!("cannot read {} as Base64: {error}", quoted(text)))
    })
});

/// Reads each of `texts`, cut or filled to `length` bytes, as a row of numbers.
fn decode_raw(
    texts: &Tensor,
    length: usize,
    (element, little_endian): (ElementType, bool),
    host: &dyn Host,
) -> Result<Vec<Tensor>, Diagnostic> {
    let size = element.size();
    ensure!(
        length.is_multiple_of(size),
        "cannot read {length} bytes as {element}, which takes {size}"
    );
    let shape = [texts.shape(), &[length / size]].concat();
    let mut bytes = vec![0; host.admit(element, &shape)? * size];
    for (row, text) in zip(bytes.chunks_mut(length.max(1)), texts.as_slice::<Bytes>()?) {
        let kept = text.len().min(length);
        row[..kept].copy_from_slice(&text[..kept]);
    }
    if little_endian != cfg!(target_endian = "little") {
        bytes.chunks_mut(element.real().size()).for_each(<[u8]>::reverse);
    }
    Ok(vec![Tensor::from_bytes(element, &shape, &bytes)?])
}

kernel!([DecodeRawOp], |op, ir, cx| {
    let ([input], format) = (cx.inputs()?, (cx.result_element(0)?, op.little_endian(ir)));
    cx.closure(&[input], Effect::Pure, move |inputs, host| {
        let mut lengths = inputs[0].as_slice::<Bytes>()?.iter().map(Vec::len);
        let length = lengths.next().unwrap_or(0);
        if let Some(other) = lengths.find(|&other| other != length) {
            bail!("needs strings of one length, but has some of {length} and {other} bytes");
        }
        decode_raw(&inputs[0], length, format, host)
    })
});

kernel!([DecodePaddedRawOp], |op, ir, cx| {
    let length = cx.int(op.fixed_length(ir), "`fixed_length`")? as usize;
    let (input, format) =
        (cx.operand(op.input_bytes(ir))?, (cx.result_element(0)?, op.little_endian(ir)));
    cx.closure(&[input], Effect::Pure, move |inputs, host| {
        decode_raw(&inputs[0], length, format, host)
    })
});

kernel!([DecodeCompressedOp], |op, ir, cx| {
    const STEP: u64 = 1 << 20;
    let open: fn(&[u8]) -> Box<dyn Read + '_> = match op.compression_type(ir) {
        "" => |packed| Box::new(packed),
        "ZLIB" => |packed| Box::new(ZlibDecoder::new(packed)),
        "GZIP" => |packed| Box::new(MultiGzDecoder::new(packed)),
        other => bail!(Unsupported: "unpacks ZLIB and GZIP, but not {other:?}"),
    };
    let [input] = cx.inputs()?;
    cx.closure(&[input], Effect::Pure, move |inputs, host| {
        let mut budget = Budget::new(host);
        let texts = inputs[0].as_slice::<Bytes>()?.iter().map(|packed| {
            let (mut reader, mut text) = (open(packed), Bytes::new());
            loop {
                match reader.by_ref().take(STEP).read_to_end(&mut text) {
                    Ok(0) => return Ok(text),
                    Ok(count) => budget.spend(count)?,
                    Err(error) => bail!("cannot unpack {}: {error}", quoted(packed)),
                }
            }
        });
        Ok(vec![Tensor::new(inputs[0].shape(), texts.collect::<Result<_, _>>()?)?])
    })
});
