//! Descriptions as generated code holds them: one string of numbers and one of texts.
//!
//! Two literals cost the compiler next to nothing, and hold no pointer that the loader would have to
//! relocate at each start. Only the version that wrote them can read them.

use std::collections::HashMap;

use opsmith_diagnostics::{Place, Text};
use opsmith_tensor::ElementType;

/// The version that generated code must come from.
pub const VERSION: &str = env!("CARGO_PKG_VERSION");

/// A part of a description. `described!` implements it.
pub trait Packed: Sized {
    /// Appends it.
    fn pack(&self, writer: &mut Writer<'_>);

    /// Takes what [`pack`](Self::pack) appended. It may panic on anything else.
    fn unpack(reader: &mut Reader) -> Self;
}

/// A description that is being packed.
pub struct Writer<'a> {
    numbers: Vec<u8>,
    texts: String,
    starts: HashMap<String, usize>,
    file_name: &'a dyn Fn(&Place) -> String,
}

/// The numbers and the texts of `value`, in which `file_name` names each place's file.
pub fn pack(value: &impl Packed, file_name: &dyn Fn(&Place) -> String) -> (Vec<u8>, String) {
    let (numbers, texts, starts) = Default::default();
    let mut writer = Writer { numbers, texts, starts, file_name };
    value.pack(&mut writer);
    (writer.numbers, writer.texts)
}

/// The value of which [`pack`] gave these.
pub fn unpack<T: Packed>(numbers: &'static [u8], texts: &'static str) -> T {
    T::unpack(&mut Reader { numbers, texts })
}

impl Writer<'_> {
    /// Appends seven bits a byte, from the lowest. The top bit says that more follow.
    pub(crate) fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.numbers.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.numbers.push(number as u8);
    }

    fn text(&mut self, text: &str) {
        text.len().pack(self);
        if text.is_empty() {
            return;
        }
        let start = self.starts.get(text).copied().unwrap_or_else(|| {
            self.starts.insert(text.to_owned(), self.texts.len());
            self.texts.push_str(text);
            self.texts.len() - text.len()
        });
        start.pack(self);
    }

    /// Appends `value` after its length, so that [`Reader::split`] can pass over it.
    pub(crate) fn apart(&mut self, value: &impl Packed) {
        let before = std::mem::take(&mut self.numbers);
        value.pack(self);
        let own = std::mem::replace(&mut self.numbers, before);
        own.len().pack(self);
        self.numbers.extend(own);
    }
}

/// What is left to unpack.
#[derive(Clone, Copy, Default)]
pub struct Reader {
    numbers: &'static [u8],
    texts: &'static str,
}

impl Reader {
    pub(crate) fn number(&mut self) -> u64 {
        let (mut number, mut shift) = (0, 0);
        loop {
            let byte = self.numbers[0];
            self.numbers = &self.numbers[1..];
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number;
            }
            shift += 7;
        }
    }

    pub(crate) fn text(&mut self) -> &'static str {
        match usize::unpack(self) {
            0 => "",
            len => &self.texts[usize::unpack(self)..][..len],
        }
    }

    pub(crate) fn split(&mut self) -> Self {
        let len = usize::unpack(self);
        let (numbers, rest) = self.numbers.split_at(len);
        self.numbers = rest;
        Self { numbers, ..*self }
    }
}

/// Defines structs and enums that are [`Packed`]. Tuple structs have one field, and tuple variants
/// at most three.
macro_rules! described {
    () => {};
    (
        $(#[$meta:meta])*
        pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $ty:ty),* $(,)? }
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        pub struct $name { $($(#[$field_meta])* pub $field: $ty),* }

        impl $crate::packed::Packed for $name {
            fn pack(&self, writer: &mut $crate::packed::Writer<'_>) {
                $(self.$field.pack(writer);)*
            }

            fn unpack(reader: &mut $crate::packed::Reader) -> Self {
                Self { $($field: <$ty>::unpack(reader)),* }
            }
        }

        described!($($rest)*);
    };
    ($(#[$meta:meta])* pub struct $name:ident($(#[$field_meta:meta])* pub $ty:ty); $($rest:tt)*) => {
        $(#[$meta])*
        pub struct $name($(#[$field_meta])* pub $ty);

        impl $crate::packed::Packed for $name {
            fn pack(&self, writer: &mut $crate::packed::Writer<'_>) {
                self.0.pack(writer);
            }

            fn unpack(reader: &mut $crate::packed::Reader) -> Self {
                Self(<$ty>::unpack(reader))
            }
        }

        described!($($rest)*);
    };
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $(
                $(#[$variant_meta:meta])*
                $variant:ident
                $(($($item:ty),+ $(,)?))?
                $({ $($(#[$field_meta:meta])* $field:ident: $ty:ty),* $(,)? })?
            ),* $(,)?
        }
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        pub enum $name {
            $($(#[$variant_meta])* $variant $(($($item),+))? $({ $($(#[$field_meta])* $field: $ty),* })?),*
        }

        const _: () = {
            #[derive(Clone, Copy)]
            enum Tag { $($variant),* }

            impl $crate::packed::Packed for $name {
                fn pack(&self, writer: &mut $crate::packed::Writer<'_>) {
                    match self {$(
                        described!(@pattern $variant [a b c] $(($($item),+))? $({ $($field)* })?) => {
                            writer.number(Tag::$variant as u64);
                            $(described!(@items writer [a b c] $($item),+);)?
                            $($($field.pack(writer);)*)?
                        }
                    )*}
                }

                fn unpack(reader: &mut $crate::packed::Reader) -> Self {
                    match const { &[$(Tag::$variant),*] }[reader.number() as usize] {$(
                        Tag::$variant => Self::$variant
                            $(($(<$item>::unpack(reader)),+))?
                            $({ $($field: <$ty>::unpack(reader)),* })?,
                    )*}
                }
            }
        };

        described!($($rest)*);
    };
    (@pattern $variant:ident $names:tt) => { Self::$variant };
    (@pattern $variant:ident $names:tt { $($field:ident)* }) => { Self::$variant { $($field),* } };
    (@pattern $variant:ident [$a:ident $b:ident $c:ident] ($t:ty)) => { Self::$variant($a) };
    (@pattern $variant:ident [$a:ident $b:ident $c:ident] ($t:ty, $u:ty)) => { Self::$variant($a, $b) };
    (@pattern $variant:ident [$a:ident $b:ident $c:ident] $three:tt) => { Self::$variant($a, $b, $c) };
    (@items $writer:ident $unused:tt) => {};
    (@items $writer:ident [$name:ident $($more:ident)*] $t:ty $(, $u:ty)*) => {
        $name.pack($writer);
        described!(@items $writer [$($more)*] $($u),*);
    };
}
pub(crate) use described;

macro_rules! packed_integers {
    ($($ty:ty),+) => {$(
        impl Packed for $ty {
            fn pack(&self, writer: &mut Writer<'_>) {
                writer.number(*self as u64);
            }

            fn unpack(reader: &mut Reader) -> Self {
                reader.number() as Self
            }
        }
    )+};
}

packed_integers!(u8, u32, u64, usize, i64);

impl Packed for bool {
    fn pack(&self, writer: &mut Writer<'_>) {
        writer.number((*self).into());
    }

    fn unpack(reader: &mut Reader) -> Self {
        reader.number() != 0
    }
}

impl Packed for Text {
    fn pack(&self, writer: &mut Writer<'_>) {
        writer.text(self);
    }

    fn unpack(reader: &mut Reader) -> Self {
        reader.text().into()
    }
}

impl Packed for Place {
    fn pack(&self, writer: &mut Writer<'_>) {
        writer.text(&(writer.file_name)(self));
        writer.text(&self.excerpt);
        for number in [self.line, self.column, self.marked.start, self.marked.end] {
            number.pack(writer);
        }
    }

    fn unpack(reader: &mut Reader) -> Self {
        let (file, excerpt) = Packed::unpack(reader);
        let [line, column, start, end] = std::array::from_fn(|_| usize::unpack(reader));
        Self { file, line, column, excerpt, marked: start..end }
    }
}

impl Packed for ElementType {
    fn pack(&self, writer: &mut Writer<'_>) {
        Self::ALL.iter().position(|it| it == self).expect("it lists all").pack(writer);
    }

    fn unpack(reader: &mut Reader) -> Self {
        Self::ALL[usize::unpack(reader)]
    }
}

impl<T: Packed> Packed for Option<T> {
    fn pack(&self, writer: &mut Writer<'_>) {
        self.is_some().pack(writer);
        if let Some(value) = self {
            value.pack(writer);
        }
    }

    fn unpack(reader: &mut Reader) -> Self {
        if bool::unpack(reader) { Some(T::unpack(reader)) } else { None }
    }
}

impl<T: Packed> Packed for Box<T> {
    fn pack(&self, writer: &mut Writer<'_>) {
        (**self).pack(writer);
    }

    fn unpack(reader: &mut Reader) -> Self {
        Self::new(T::unpack(reader))
    }
}

impl<T: Packed> Packed for Vec<T> {
    fn pack(&self, writer: &mut Writer<'_>) {
        self.len().pack(writer);
        for item in self {
            item.pack(writer);
        }
    }

    fn unpack(reader: &mut Reader) -> Self {
        let len = usize::unpack(reader);
        let mut items = Self::with_capacity(len);
        for _ in 0..len {
            items.push(T::unpack(reader));
        }
        items
    }
}

impl<A: Packed, B: Packed> Packed for (A, B) {
    fn pack(&self, writer: &mut Writer<'_>) {
        self.0.pack(writer);
        self.1.pack(writer);
    }

    fn unpack(reader: &mut Reader) -> Self {
        (A::unpack(reader), B::unpack(reader))
    }
}
