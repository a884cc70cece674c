//! Tensors as `TensorProto` messages.

use opsmith_engine::semantics::Effect;
use prost::encoding::{WireType, encode_key, encode_varint};

use crate::proto::dtype::{self, Types};
use crate::proto::weights::Weights;
use crate::proto::{Bytes, Message, TensorProto, TensorShape, constant};
use crate::tf::prelude::*;
use crate::tf::rows::admit_many;

/// The number of the field `tensor_content`.
const CONTENT_TAG: u32 = 4;

kernel!([SerializeTensorOp], |op, ir, cx| {
    let (types, [input]) = (Types::new(ir.context())?, cx.inputs()?);
    let dtype = types.dtype(&types.element(types.dtype(op.tensor(ir).ty(ir))?)?)?;
    cx.closure(&[input], Effect::Pure, move |inputs, _| {
        let extents: Vec<_> = inputs[0].shape().iter().map(|&size| size as i64).collect();
        let tensor_shape = TensorShape::new(Some(&extents));
        let mut proto = TensorProto { dtype, tensor_shape, ..TensorProto::default() };
        if let Ok(strings) = inputs[0].as_slice::<Vec<u8>>() {
            proto.string_val = strings.iter().cloned().map(Bytes::from).collect();
        }
        // Plain elements would be the last field, so they are appended, and copied only once.
        let (mut message, content) = (proto.encode_to_vec(), inputs[0].bytes());
        if !content.is_empty() {
            encode_key(CONTENT_TAG, WireType::LengthDelimited, &mut message);
            encode_varint(content.len() as u64, &mut message);
            message.extend_from_slice(content);
        }
        Ok(vec![Tensor::scalar(message)])
    })
});

kernel!([ParseTensorOp], |op, ir, cx| {
    let (types, [serialized]) = (Types::new(ir.context())?, cx.inputs()?);
    let (wanted, element) = (types.dtype(op.output(ir).ty(ir))?, cx.result_element(0)?);
    cx.closure(&[serialized], Effect::Pure, move |inputs, host| {
        let proto = TensorProto::decode(&inputs[0].item::<Vec<u8>>()?[..])
            .or_else(|error| bail!("finds no tensor in its string: {error}"))?;
        let [found, name] = [proto.dtype, wanted].map(dtype::name);
        ensure!(proto.dtype == wanted, "finds a tensor of {found}, not of {name}");
        let Some(shape) = proto.tensor_shape.sizes() else { bail!("finds a tensor with no shape") };
        let count = host.admit(element, &shape)?;
        if element.is_plain() && !proto.tensor_content.is_empty() {
            return Ok(vec![constant::listed(&proto, element, count)?.reshaped(&shape)?]);
        }
        // The last value stands for all that are missing.
        let last = proto.string_val.last().map_or(0, Bytes::len);
        admit_many::<u8>(count.saturating_sub(proto.string_val.len()).saturating_mul(last), host)?;
        let elements =
            constant::elements(&types, &proto, &Weights::default(), &mut host.memory_limit())?;
        Ok(vec![elements.to_tensor()?.marked_constant(false)])
    })
});
