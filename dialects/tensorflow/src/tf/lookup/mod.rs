//! Tables from keys to values.

mod entries;
mod table;
mod text;

use opsmith_engine::semantics::{Cell, Effect, Host, TensorType};
use opsmith_generated::tf_type::ShapeAttr;

#[cfg(feature = "text")]
pub(super) use self::table::Vocabulary;
use self::table::{Kind, Table};
use self::text::Layout;
use super::handles::*;
use super::prelude::*;
use super::rows::Tensors;
use super::types::{shape_of, subtypes};
use opsmith_engine::semantics::Files;

/// Empties the table in `handle`, and says whether there is one.
pub(super) fn destroy(handle: &Tensor) -> bool {
    held(handle, "a table").map(Table::clear).is_ok()
}

/// The keys and the values of the table of this name, as a checkpoint holds them, if there is one.
#[cfg(feature = "import")]
pub(super) fn contents(name: &Name, host: &dyn Host) -> Tensors {
    let Some(handle) = name.existing::<Table>(host.state()) else { return Ok(Vec::new()) };
    let table = held::<Table>(&handle, "a table")?;
    ensure!(table.kind.reserved.is_empty(), Unsupported: "a dense table has no buckets here for TensorFlow to restore");
    table.export(host)
}

fn entry_type(element: &Type, shape: Option<ShapeAttr>) -> Result<TensorType, Diagnostic> {
    let shape = shape.as_ref().map_or_else(Shape::scalar, shape_of);
    let Some(sizes) = shape.sizes().filter(|sizes| sizes.len() <= 1) else {
        bail!("`value_shape` must be that of a scalar or a vector, but is {shape}");
    };
    Ok(TensorType::new(stored(element)?, &sizes))
}

fn table(cx: &mut Lowering<'_>, [container, own]: [&str; 2], kind: Kind) -> Nodes {
    let key = &kind.key;
    let is_key = key.element == ElementType::String || key.element.is_integer();
    ensure!(is_key && key.count() > 0 && key.shape.len() <= 1, "a {key} cannot be a key");
    // TensorFlow 1's handle is a reference to the table's name, so such a table needs one.
    let is_old = cx.ir().results(cx.op())[0].ty(cx.ir()).is_reference();
    let own = if is_old && own.is_empty() { format!("_{:?}", cx.op()) } else { own.to_owned() };
    let name = Name::new(cx.op(), container, &own);
    let words = Tensor::vector(vec![container.as_bytes().to_vec(), own.into_bytes()]);
    cx.closure(&[], Effect::Pure, move |_, host| {
        let handle = name.find(host, || Table::new(kind.clone()));
        let is_alike = held::<Table>(&handle, "a table")?.kind == kind;
        ensure!(is_alike, "a table of another kind or other types has the same name");
        if !is_old {
            return Ok(vec![handle]);
        }
        let reference = Cell::new("table");
        *reference.lock() = Some(words.clone());
        Ok(vec![handle_to(reference)])
    })
}

macro_rules! table {
    ($op:ty, $is_mutable:literal $(, $value_shape:ident)?) => {
        kernel!([$op], |op, ir, cx| {
            let key = entry_type(&op.key_dtype(ir), None)?;
            let value = entry_type(&op.value_dtype(ir), None $(.or(op.$value_shape(ir)))?)?;
            let name = [op.container(ir), op.shared_name(ir)];
            table(cx, name, Kind { key, value, is_mutable: $is_mutable, reserved: Vec::new() })
        });
    };
}

table!(HashTableOp, false);
table!(HashTableV2Op, false);
table!(MutableHashTableOp, true);
table!(MutableHashTableV2Op, true);
table!(MutableHashTableOfTensorsOp, true, value_shape);
table!(MutableHashTableOfTensorsV2Op, true, value_shape);

kernel!([MutableDenseHashTableV2Op], |op, ir, cx| {
    let (empty, deleted) = (cx.value(op.empty_key(ir))?, cx.value(op.deleted_key(ir))?);
    let (key, value) =
        (TensorType::of(&empty), entry_type(&op.value_dtype(ir), op.value_shape(ir))?);
    ensure!(key.describes(&deleted), "the empty key and the deleted key must have one shape");
    ensure!(empty != deleted, "the empty key and the deleted key must differ");
    let name = [op.container(ir), op.shared_name(ir)];
    table(cx, name, Kind { key, value, is_mutable: true, reserved: vec![empty, deleted] })
});

/// The handle of the table that `operand` is, or that it names.
fn handle(operand: &Tensor, host: &dyn Host) -> Result<Tensor, Diagnostic> {
    let Ok([container, name]) = operand.as_slice::<Vec<u8>>() else { return Ok(operand.clone()) };
    let [container, name] = [container, name].map(|it| String::from_utf8_lossy(it));
    let found = Name::shared(&container, &name).existing::<Table>(host.state());
    found.map_or_else(|| bail!("finds no table of the name `{name}`"), Ok)
}

/// Lowers an op on the table in its first operand. `run` takes the other operands.
fn on_table(
    cx: &mut Lowering<'_>,
    run: impl Fn(&Table, &[Tensor], &dyn Host) -> Tensors + Send + Sync + 'static,
) -> Nodes {
    let operands = cx.operands(cx.ir().operands(cx.op()))?;
    cx.closure(&operands, Effect::Stateful, move |inputs, host| {
        run(held(&handle(&inputs[0], host)?, "a table")?, &inputs[1..], host)
    })
}

fn nothing((): ()) -> Vec<Tensor> {
    Vec::new()
}

kernel!([InitializeTableOp, InitializeTableV2Op], |_, _, cx| {
    on_table(cx, |table, inputs, host| {
        ensure!(!table.kind.is_mutable, "needs a table that is filled once");
        Shape::of_sizes(inputs[0].shape()).with_rank(1, "`keys`")?;
        table.fill(&inputs[0], &inputs[1], host).map(nothing)
    })
});

kernel!([InitializeTableFromTextFileOp, InitializeTableFromTextFileV2Op], |op, ir, cx| {
    let &[delimiter] = op.delimiter(ir).as_bytes() else {
        bail!("`delimiter` must be one byte, but is {:?}", op.delimiter(ir));
    };
    let count = usize::try_from(op.vocab_size(ir)).ok();
    let layout = Layout { delimiter, count, first_number: op.offset(ir) };
    let (key_index, value_index) = (op.key_index(ir), op.value_index(ir));
    on_table(cx, move |table, inputs, host| {
        ensure!(!table.kind.is_mutable, "needs a table that is filled once");
        if table.is_filled() {
            return Ok(Vec::new());
        }
        let name = inputs[0].item::<Vec<u8>>()?;
        let content = host.state().get::<Files>().read(name)?;
        let filled = layout.lines(&content).and_then(|lines| {
            let keys = layout.column(&lines, key_index, table.kind.key.element)?;
            table.fill(&keys, &layout.column(&lines, value_index, table.kind.value.element)?, host)
        });
        let place = format!("in `{}`: ", String::from_utf8_lossy(name));
        filled.map(nothing).map_err(|cause| cause.prefixed(&place))
    })
});

kernel!([LookupTableImportOp, LookupTableImportV2Op], |_, _, cx| {
    on_table(cx, |table, inputs, host| table.fill(&inputs[0], &inputs[1], host).map(nothing))
});

kernel!([LookupTableInsertOp, LookupTableInsertV2Op], |_, _, cx| {
    on_table(cx, |table, inputs, host| table.insert(&inputs[0], &inputs[1], host).map(nothing))
});

kernel!([LookupTableRemoveV2Op], |_, _, cx| {
    on_table(cx, |table, inputs, host| table.remove(&inputs[0], host).map(nothing))
});

// A table's two subtypes are those of one key and one value.
shape_function!([LookupTableFindOp, LookupTableFindV2Op], |op, ir, cx| {
    let handle = op.table_handle(ir);
    let element = cx.fact(handle).element.unwrap_or_else(|| handle.element(ir).clone());
    let shapes = Vec::from_iter(subtypes(&element).iter().flatten().map(Shape::of_type));
    let ([key, value], keys) = (&shapes[..], cx.shape(op.keys(ir))) else {
        return Ok(Shape::UNRANKED);
    };
    let outer = keys.dims().and_then(|dims| dims.get(..dims.len().checked_sub(key.rank()?)?));
    Ok(outer
        .zip(value.dims())
        .map_or(Shape::UNRANKED, |(outer, one)| Shape::new([outer, one].concat())))
});

kernel!([LookupTableFindOp, LookupTableFindV2Op], |_, _, cx| {
    on_table(cx, |table, inputs, host| Ok(vec![table.find(&inputs[0], &inputs[1], host)?]))
});

kernel!([LookupTableExportOp, LookupTableExportV2Op], |_, _, cx| on_table(cx, |table, _, host| {
    table.export(host)
}));

kernel!([LookupTableSizeOp, LookupTableSizeV2Op], |_, _, cx| {
    on_table(cx, |table, _, _| Ok(vec![Tensor::scalar(table.len() as i64)]))
});
