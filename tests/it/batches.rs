//! `opsmith run` for scripts and large inputs: batches, files of inputs, and JSON.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

use opsmith::numpy::{self, Parts};
use opsmith::{Complex32, ElementType, Tensor};
use serde_json::{Value, json};

/// A folder in which the command runs.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new(program: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::write(desk.path("a.mlir"), program).unwrap();
        desk
    }

    /// With a program that gives back its inputs `x`, `y` and so on, of these types.
    fn echo(types: &[&str]) -> Self {
        let names = ["x", "y", "z"].iter().zip(types);
        let inputs =
            Vec::from_iter(names.clone().map(|(n, ty)| format!("%{n}: {ty} loc(\"{n}\")")));
        let values = Vec::from_iter(names.map(|(name, _)| format!("%{name}"))).join(", ");
        let (inputs, types) = (inputs.join(", "), types.join(", "));
        Self::new(&format!(
            "func.func @main({inputs}) -> ({types}) {{ return {values} : {types} }}"
        ))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn save(&self, name: &str, tensor: &Tensor) {
        numpy::write_npy(File::create(self.path(name)).unwrap(), tensor).unwrap();
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_opsmith"));
        command.current_dir(&self.0).args(["run", "a.mlir"]).args(shlex::split(line).unwrap());
        command
    }

    fn printed(&self, line: &str) -> String {
        let done = self.command(line).output().unwrap();
        assert!(done.status.success(), "{line}: {}", String::from_utf8_lossy(&done.stderr));
        String::from_utf8(done.stdout).unwrap()
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.printed(&format!("{line} --json"))).unwrap()
    }

    /// It must fail with these words, print nothing, and leave no file.
    fn refuses(&self, line: &str, words: &str) {
        let files = || self.0.path().read_dir().unwrap().count();
        let (before, done) = (files(), self.command(line).output().unwrap());
        let complaint = String::from_utf8_lossy(&done.stderr);
        assert!(complaint.contains(words), "{line}: `{words}` is not in: {complaint}");
        assert_eq!((done.status.code(), &*done.stdout, files()), (Some(1), &[][..], before));
    }
}

fn counting(element: ElementType, shape: &[usize]) -> Tensor {
    let values = Vec::from_iter(0..shape.iter().product::<usize>() as i64);
    Tensor::from_i64s(element, shape, &values).unwrap()
}

const PARSE: &str = include_str!("../command/numbers.mlir");

#[test]
fn batches_give_what_one_call_gives_in_every_format() {
    let desk = Desk::echo(&["tensor<?x3xf32>", "tensor<?x!tf_type.string>"]);
    // The last is more than a spool gives back at once.
    for (rows, sizes) in [(0, &[4][..]), (10, &[1, 5, 7, 11]), (5500, &[2000])] {
        desk.save("x.npy", &counting(ElementType::F32, &[rows, 3]));
        let words = (0..rows).map(|row: usize| row.pow(3).to_string().into_bytes());
        desk.save("y.npy", &Tensor::vector(words.collect()));
        for format in ["", "--json", "-o out.npz"] {
            let outcome = |more: &str| {
                let printed = desk.printed(&format!("--input x.npy --input y.npy {format} {more}"));
                let file = fs::read(desk.path("out.npz")).ok();
                let _ = fs::remove_file(desk.path("out.npz"));
                (printed, file)
            };
            let whole = outcome("");
            for size in sizes {
                assert!(
                    outcome(&format!("--batch-size {size}")) == whole,
                    "{rows} {format} {size}"
                );
            }
        }
    }
}

#[test]
fn only_inputs_with_rows_are_split() {
    let desk = Desk::new(
        r#"func.func @main(%x: tensor<?xi32>, %table: tensor<?xi32> loc("table"), %w: tensor<2xi32>,
                           %axis: tensor<i32>) -> tensor<?xi32> {
          %sum = "tf.Sum"(%w, %axis) : (tensor<2xi32>, tensor<i32>) -> tensor<i32>
          %found = "tf.GatherV2"(%table, %x, %axis) : (tensor<?xi32>, tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
          %y = "tf.AddV2"(%found, %sum) : (tensor<?xi32>, tensor<i32>) -> tensor<?xi32>
          return %y : tensor<?xi32>
        }"#,
    );
    desk.save("x.npy", &Tensor::vector(vec![2, 0, 1, 1, 2]));
    desk.save("table.npy", &Tensor::vector(vec![10, 20, 30]));
    desk.save("w.npy", &Tensor::vector(vec![1, 2]));
    desk.save("axis.npy", &Tensor::scalar(0));
    let line = "--input x.npy --input table.npy --input w.npy --input axis.npy --batch-size 2";
    assert_eq!(desk.json(&format!("{line} --whole table")), json!({"arr_0": [33, 13, 23, 23, 33]}));
    desk.refuses(line, "`arr_0` has 5 rows, but `table` has 3");
    desk.refuses(&format!("{line} --whole tabel"), "did you mean `table`");
    let line = line.replace("size 2", "size 4");
    desk.refuses(&format!("{line} --whole table --whole arr_0"), "no input has rows");
}

#[test]
fn a_fixed_batch_is_filled_up() {
    let desk = Desk::echo(&["tensor<4x2xi32>"]);
    for rows in [1, 4, 9] {
        let x = counting(ElementType::I32, &[rows, 2]);
        desk.save("x.npy", &x);
        desk.printed("--input x.npy --batch-size 4 -o y.npy");
        assert_eq!(numpy::read_npy(desk.path("y.npy")).unwrap(), x);
    }
    desk.refuses("--input x.npy --batch-size 3", "use `--batch-size 4`");
}

#[test]
fn a_job_that_fails_names_the_row_and_leaves_nothing() {
    let desk = Desk::new(PARSE);
    fs::write(desk.path("old.npy"), "old").unwrap();
    for bad in [0, 8, 13, 15, 16] {
        let word =
            |row: i32| if row == bad || row == 16 { format!("x{row}") } else { row.to_string() };
        desk.save("x.npy", &Tensor::vector((0..17).map(|row| word(row).into_bytes()).collect()));
        for output in ["", "--json", "-o new.npz", "-o old.npy", "-o -"] {
            desk.refuses(
                &format!("--input x.npy --batch-size 8 {output}"),
                &format!("row {bad}: "),
            );
        }
    }
    assert_eq!(fs::read(desk.path("old.npy")).unwrap(), b"old");
    desk.refuses("--input x.npy --batch-size 8 -o no/y.npy", "cannot write `no/y.npy`");
    desk.refuses("--input x.npy --batch-size 8 -o .", "it is a folder");
    desk.save("x.npy", &counting(ElementType::F32, &[20]));
    desk.refuses("--input x.npy --batch-size 8", "rows 0 to 7: input `arr_0` must be");
}

#[test]
fn results_that_are_not_rows_are_refused() {
    let unary = |op: &str| {
        Desk::new(&format!(
            r#"func.func @main(%x: tensor<?xi32>) -> tensor<*xi32> {{
              %c = "tf.Const"() <{{value = dense<0> : tensor<i32>}}> : () -> tensor<i32>
              %y = {op} -> tensor<*xi32>
              return %y : tensor<*xi32>
            }}"#
        ))
    };
    let line = "--input 'dense<1> : tensor<5xi32>' --batch-size 3";
    let sum = unary(r#""tf.Sum"(%x, %c) : (tensor<?xi32>, tensor<i32>)"#);
    sum.refuses(line, "rows 0 to 2: cannot join result `arr_0`: its shape is []");
    let square = unary(r#""tf.Diag"(%x) : (tensor<?xi32>)"#);
    square.refuses(line, "rows 3 to 4: cannot join result `arr_0`: its rows are [2] of i32");
}

#[test]
fn an_input_can_be_the_bytes_of_files() {
    let desk =
        Desk::echo(&["tensor<!tf_type.string>", "tensor<?x!tf_type.string>", "tensor<?xui8>"]);
    fs::write(desk.path("a=b"), b"\xff\0").unwrap();
    let bytes = json!({"b64": "/wA="});
    assert_eq!(
        desk.json("--input @a=b --input z=@a=b --input @a=b"),
        json!({"arr_0": bytes, "arr_1": [bytes], "arr_2": [255, 0]})
    );
    desk.refuses("--input a=b", "write `@a=b`");
    desk.refuses("--input @none", "cannot read `none`");

    let desk = Desk::new(PARSE);
    fs::create_dir_all(desk.path("in/empty")).unwrap();
    for (name, content) in [("c", "3"), ("a", "1"), ("b", "2"), (".hidden", "x")] {
        fs::write(desk.path("in").join(name), content).unwrap();
    }
    for line in ["--input @in", "--input @in --batch-size 2"] {
        assert_eq!(desk.json(line), json!({"arr_0": [1, 2, 3]}));
    }
    fs::write(desk.path("in/b"), "two").unwrap();
    desk.refuses("--input @in --batch-size 2", &format!("in{}b`", std::path::MAIN_SEPARATOR));
    desk.refuses("--input @in/empty", "holds no files");
}

#[test]
fn inputs_come_from_several_files_and_safetensors() {
    let desk = Desk::echo(&["tensor<?xi8>", "tensor<?x2xbf16>", "tensor<?xf64>"]);
    let tensors = [
        counting(ElementType::I8, &[3]),
        counting(ElementType::BF16, &[3, 2]),
        counting(ElementType::F64, &[3]),
    ];
    let [x, y, z] = &tensors;
    numpy::write_npz(File::create(desk.path("a.npz")).unwrap(), [("y", y)]).unwrap();
    let file = File::create(desk.path("b.safetensors")).unwrap();
    numpy::write_safetensors(file, [("x", x as &dyn Parts), ("z", z)]).unwrap();
    desk.printed("--inputs a.npz --inputs b.safetensors --batch-size 2 -o out.safetensors");
    let mut arrays = numpy::open_safetensors(desk.path("out.safetensors")).unwrap();
    arrays.sort_by(|a, b| a.0.cmp(&b.0));
    assert_eq!(Vec::from_iter(arrays.into_iter().map(|it| it.1.read_all().unwrap())), tensors);
    desk.refuses("--inputs a.npz --inputs a.npz", "is given `y` twice");
    desk.refuses("--inputs a.npz --inputs b.safetensors --json -o c.npz", "does not write that");
}

#[test]
fn json_holds_every_kind_of_value() {
    let desk =
        Desk::echo(&["tensor<*xf32>", "tensor<*xcomplex<f32>>", "tensor<*x!tf_type.string>"]);
    desk.save("x.npy", &Tensor::vector(vec![0.1, 1e-30, f32::NAN, f32::NEG_INFINITY]));
    desk.save("y.npy", &Tensor::scalar(Complex32::new(1.5, f32::INFINITY)));
    desk.save("z.npy", &Tensor::new(&[2, 1], vec![Vec::from("\"é\\\n"), vec![]]).unwrap());
    assert_eq!(
        desk.printed("--input x.npy --input y.npy --input z.npy --json").trim_end(),
        concat!(
            r#"{"arr_0": [0.1, 1e-30, "NaN", "-Infinity"], "arr_1": [1.5, "Infinity"], "#,
            r#""arr_2": [["\"é\\\n"], [""]]}"#
        )
    );
    let desk = Desk::echo(&["tensor<?xf8E4M3FN>"]);
    let line = "--input 'dense<[1.5, -2.0]> : tensor<2xf8E4M3FN>' --batch-size 1";
    assert_eq!(desk.json(line), json!({"arr_0": [1.5, -2.0]}));
    let desk = Desk::echo(&["tensor<2x0xf16>", "tensor<ui64>", "i1"]);
    desk.save("x.npy", &counting(ElementType::F16, &[2, 0]));
    desk.save("y.npy", &Tensor::scalar(u64::MAX));
    assert_eq!(
        desk.json("--input x.npy --input y.npy --input 'dense<true> : tensor<i1>'"),
        json!({"arr_0": [[], []], "arr_1": u64::MAX, "arr_2": true})
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_fills_up_is_one_plain_error() {
    let desk = Desk::echo(&["tensor<?xf32>"]);
    desk.save("x.npy", &Tensor::zeros(ElementType::F32, &[100_000]).unwrap());
    for more in ["", "--batch-size 1000"] {
        let line =
            format!("trap '' XFSZ; ulimit -f 100; $0 run a.mlir --input x.npy -o y.npz {more}");
        let mut shell = Command::new("sh");
        shell.args(["-c", &line, env!("CARGO_BIN_EXE_opsmith")]).current_dir(&desk.0);
        let complaint = String::from_utf8(shell.output().unwrap().stderr).unwrap();
        assert!(complaint.starts_with("error: ") && complaint.contains("too large"), "{complaint}");
        assert_eq!(desk.0.path().read_dir().unwrap().count(), 2);
    }
}

/// The input comes through a pipe, so the job is alive and waiting whenever its memory is read.
#[cfg(target_os = "linux")]
#[test]
fn a_million_rows_go_through_in_level_memory() {
    use std::io::Write;
    const ROWS: usize = 1_000_000;
    let (desk, x) =
        (Desk::echo(&["tensor<?x8xi32>"]), Tensor::vector(Vec::from_iter(0..8_000_000)));
    let (x, mut bytes) = (x.reshaped(&[ROWS, 8]).unwrap(), Vec::new());
    numpy::write_npy(&mut bytes, &x).unwrap();
    let mut command = desk.command("--input x=/dev/stdin --batch-size 1000 -o y.npy");
    let mut job = command.stdin(std::process::Stdio::piped()).spawn().unwrap();
    let (mut pipe, end) = (job.stdin.take().unwrap(), bytes.len() - 1);
    let [early, late] = [0..end / 10, end / 10..end].map(|range| -> usize {
        pipe.write_all(&bytes[range]).unwrap();
        let status = fs::read_to_string(format!("/proc/{}/status", job.id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim_end_matches("kB").trim().parse().unwrap()
    });
    pipe.write_all(&bytes[end..]).unwrap();
    assert!(job.wait().unwrap().success());
    assert!(late < early + 2000, "{early} kB grew to {late} kB");
    assert!(numpy::read_npy(desk.path("y.npy")).unwrap() == x);
}
