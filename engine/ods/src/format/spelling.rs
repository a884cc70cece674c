//! How each attribute, property and parameter is written.

use heck::ToUpperCamelCase;
use opsmith_description::dialect::{
    AttributeDef, DataKind, DialectDef, ParameterDef, Quoting, Role, Spelling,
};
use opsmith_tablegen::Record;

/// A spelling, or the name of the directive that stands in for syntax written in C++.
pub(super) type Spelled = Result<Spelling, String>;

pub(super) fn of_attribute(
    op: Record,
    attribute: &AttributeDef,
    dialect: &DialectDef,
    qualified: bool,
) -> Spelled {
    if attribute.role == Role::Property {
        return of_property(op, attribute);
    }
    let constraint = &dialect[attribute.constraint];
    Ok(match (&attribute.kind, &constraint.class) {
        (DataKind::Enum(id), _) => Spelling::Enum(*id, Quoting::AllButSingle),
        (DataKind::SymbolName, _) => Spelling::SymbolName,
        // Its declared type is `none`, which is never printed.
        _ if constraint.cpp_class.ends_with("DictionaryAttr") => Spelling::Attribute,
        _ if attribute.value_type.is_some() => Spelling::Untyped,
        _ if qualified => Spelling::Attribute,
        (_, Some(class)) => Spelling::Stripped(class.clone()),
        (kind, None) => stripped(kind),
    })
}

/// An attribute by its class's own syntax, if that has one.
fn stripped(kind: &DataKind) -> Spelling {
    match kind {
        DataKind::DialectAttribute(class) | DataKind::EnumAttribute(_, class) => {
            Spelling::Stripped(class.clone())
        }
        DataKind::DenseArray(item) => dense_array(item).unwrap_or(Spelling::Attribute),
        _ => Spelling::Attribute,
    }
}

fn dense_array(item: &DataKind) -> Option<Spelling> {
    let is_sized =
        matches!(item, DataKind::Bool | DataKind::Integer { bits: 1.., .. } | DataKind::Float(1..));
    Some(Spelling::DenseArray(plain(item).filter(|_| is_sized)?.into()))
}

/// A C++ number, string or enum.
fn plain(kind: &DataKind) -> Option<Spelling> {
    Some(match kind {
        DataKind::Bool => Spelling::Bool,
        DataKind::Integer { bits, sign } => Spelling::Integer(*bits, *sign),
        DataKind::Float(bits) => Spelling::Float(*bits),
        DataKind::String => Spelling::String,
        DataKind::Enum(id) => Spelling::Enum(*id, Quoting::Unnamed),
        _ => return None,
    })
}

fn of_property(op: Record, property: &AttributeDef) -> Spelled {
    fn of_kind(kind: &DataKind, printer: &str) -> Option<Spelling> {
        let inner = |item| of_kind(item, printer).map(Box::new);
        match kind {
            DataKind::Unit => Some(Spelling::Unit),
            DataKind::Array(item) => inner(item).map(Spelling::Array),
            DataKind::DenseArray(item) => dense_array(item),
            DataKind::Optional(item) => {
                Some(Spelling::Optional(inner(item)?, !printer.contains("some<")))
            }
            DataKind::Opaque => None,
            _ => {
                let spelling = plain(kind).unwrap_or_else(|| stripped(kind));
                Some(match enum_keyword(printer) {
                    Some(keyword) => Spelling::Named(keyword.to_owned().into(), spelling.into()),
                    None => spelling,
                })
            }
        }
    }
    let record = declaration(op, "arguments", &property.name)
        .map(|record| record.optional_record("constraint").ok().flatten().unwrap_or(record));
    if let Some(name) = called_parser(code(record, "parser")) {
        return Err(name.to_owned());
    }
    of_kind(&property.kind, code(record, "printer"))
        .ok_or_else(|| directive_name(op, record, &property.name))
}

/// The `k` of a printer that writes `k<value>`, as that of a `NamedEnumProp` does.
fn enum_keyword(printer: &str) -> Option<&str> {
    let (before, _) = printer.split_once("<\" << ")?;
    before.rsplit('"').next()
}

pub(super) fn of_parameter(def: Record, parameter: &ParameterDef, qualified: bool) -> Spelled {
    let record = declaration(def, "parameters", &parameter.name);
    let (parser, printer) = (code(record, "parser"), code(record, "printer"));
    let is_a = |class| record.is_some_and(|record| record.is_a(class));
    if let Some(name) = called_parser(parser) {
        return Err(name.to_owned());
    }
    let spelling = match &parameter.kind {
        DataKind::Enum(id) if is_a("EnumParameter") && !printer.is_empty() => {
            Some(Spelling::Enum(*id, Quoting::Never))
        }
        kind if is_a("EnumParameter") || is_a("APFloatParameter") => plain(kind),
        _ if !parser.is_empty() => None,
        _ if !printer.is_empty() && !printer.contains("printString($_self)") => None,
        kind => of_cpp_type(kind, &parameter.cpp_type, qualified),
    };
    spelling.ok_or_else(|| directive_name(def, record, &parameter.name))
}

fn of_cpp_type(kind: &DataKind, cpp_type: &str, qualified: bool) -> Option<Spelling> {
    let class = innermost_class(cpp_type);
    let ends_with = |ends: &[&str]| ends.iter().any(|end| class.ends_with(end));
    let is_attribute = ends_with(&["Attr", "Attribute", "AttrInterface", "Loc", "Location"]);
    match kind {
        DataKind::Optional(item) => of_cpp_type(item, cpp_type, qualified),
        DataKind::Array(item) if cpp_type.contains('<') => {
            Some(Spelling::List(of_cpp_type(item, cpp_type, qualified)?.into()))
        }
        DataKind::DialectType(name) if !qualified && !is_attribute => {
            Some(Spelling::Type(Some(name.clone())))
        }
        DataKind::Type | DataKind::DialectType(_) => Some(Spelling::Type(None)),
        _ if class == "AffineMap" => Some(Spelling::AffineMap),
        DataKind::Opaque if ends_with(&["Type", "TypeInterface"]) => Some(Spelling::Type(None)),
        DataKind::Opaque if !is_attribute => None,
        _ if !is_attribute && plain(kind).is_some() => plain(kind),
        _ if qualified => Some(Spelling::Attribute),
        _ => Some(stripped(kind)),
    }
}

/// `Type` for `::llvm::ArrayRef<::mlir::Type>`.
fn innermost_class(cpp_type: &str) -> &str {
    let inner = cpp_type.rsplit('<').next().unwrap_or(cpp_type);
    let first = inner.split(['>', ',']).next().unwrap_or(inner);
    first.rsplit(':').next().unwrap_or(first).trim()
}

fn declaration<'a>(def: Record<'a>, list: &str, name: &str) -> Option<Record<'a>> {
    def.dag(list).ok()?.args().find(|arg| arg.name == Some(name))?.value.as_record()
}

fn code<'a>(record: Option<Record<'a>>, field: &str) -> &'a str {
    record.and_then(|record| record.get(field)?.as_str()).unwrap_or_default().trim()
}

/// The `X` of code that starts `parseX($_parser`, which is how `custom<X>` names its function.
fn called_parser(code: &str) -> Option<&str> {
    let (callee, arguments) = code.strip_prefix("return ").unwrap_or(code).split_once('(')?;
    let is_path = callee.chars().all(|c| c.is_ascii_alphanumeric() || "_:".contains(c));
    let name = callee.rsplit(':').next()?.strip_prefix("parse")?;
    let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic());
    (is_path && is_name && arguments.trim_start().starts_with("$_parser")).then_some(name)
}

/// Named after the declaration if that has a name, so that one hook serves all its uses.
fn directive_name(def: Record, declaration: Option<Record>, name: &str) -> String {
    match declaration.filter(|record| !record.is_anonymous()) {
        Some(record) => record.name().to_upper_camel_case(),
        None => format!("{}_{name}", def.name()).to_upper_camel_case(),
    }
}
