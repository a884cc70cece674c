//! Bytecode as a step of a plan.

use std::iter::zip;

use opsmith_tensor::primitive::{Node, Primitive};
use rustc_hash::FxHashMap;
use smallvec::smallvec;

use super::graphs::{Held, Results, SMALL, Translator, is_updated};
use super::tables::Home;
use super::{Assembler, is_word};
use crate::fusion::Fusion;
use crate::step::{Reuse, Step};

/// The step for the operations at `members`, which are in order.
pub(super) fn compile(fusion: &Fusion<'_>, members: &[usize]) -> Option<Step> {
    let (graph, first) = (fusion.graph, fusion.operation(members[0]));
    let mut assembler = Assembler::new(fusion.machine);
    let mut translator = Translator::new(&mut assembler, SMALL);
    // Tables come before numbers, and first among them those that a loop updates in place.
    let (mut tables, mut numbers) = ([Vec::<Node>::new(), Vec::new()], [Vec::new(), Vec::new()]);
    let (mut updated, mut kind) = (FxHashMap::default(), "scalars");
    if let Primitive::While { body, .. } = &first.primitive {
        kind = "scalar loop";
        for (index, result) in first.results().enumerate().filter(|it| is_updated(body, it.0)) {
            updated.insert(index, translator.table(Home::Output(updated.len())));
            tables[0].push(first.operands[index]);
            tables[1].push(result);
        }
    }
    let (mut values, mut results) = (FxHashMap::default(), Vec::new());
    for operation in members.iter().map(|&member| fusion.operation(member)) {
        let mut operands = Results::new();
        for (index, &operand) in operation.operands.iter().enumerate() {
            graph.element(operand).is_plain().then_some(())?;
            let import = || match fusion.constant(operand) {
                Some(value) => translator.constant(value),
                None if is_word(graph, operand) => {
                    numbers[0].push(operand);
                    Held::Registers(smallvec![translator.assembler.parameter(false)])
                }
                None => {
                    tables[0].push(operand);
                    translator.table(Home::Input(tables[0].len() - 1))
                }
            };
            let held = updated.get(&index).cloned();
            operands
                .push(held.unwrap_or_else(|| values.entry(operand).or_insert_with(import).clone()));
        }
        let given = translator.operation(graph, operation, &operands)?;
        for (index, (result, held)) in zip(operation.results(), given).enumerate() {
            let outside = |user: &usize| members.binary_search(user).is_err();
            let leaves = fusion.is_output(result) || fusion.users(result).iter().any(outside);
            if leaves && !updated.contains_key(&index) {
                let of = graph.type_of(result);
                let registers = translator.registers(&held, of)?;
                if is_word(graph, result) {
                    numbers[1].push(result);
                    results.push(registers[0]);
                } else if let Held::Table(table) = translator.table(Home::Output(tables[1].len())) {
                    tables[1].push(result);
                    let start = translator.assembler.constant(0);
                    translator.write(table, (of.element, &registers), start, 0..of.count())?;
                }
            }
            values.insert(result, held);
        }
    }
    translator.pays().then_some(())?;
    assembler.end_function(&results).ok()?;
    let code = assembler.finish();
    let label = format!("{kind}, {} instructions", code.origins.len());
    let counts = tables.each_ref().map(Vec::len);
    let [inputs, outputs] = [0, 1].map(|side| [&tables[side][..], &numbers[side]].concat());
    let step =
        Step::new(label, &inputs, &outputs, move |buffers| code.run_as_step(buffers, counts));
    Some(step.reusing(if updated.is_empty() {
        Reuse::Never
    } else {
        Reuse::Updates(updated.len())
    }))
}
