//! Numbers as C's `printf` writes them.

/// The conversions `%f`, `%e` and `%g`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notation {
    Fixed,
    Scientific,
    Shortest,
}

/// One conversion, with at most one flag.
#[derive(Clone, Copy)]
pub(super) struct Conversion {
    pub flag: Option<u8>,
    pub width: usize,
    pub precision: usize,
    pub notation: Notation,
}

/// An `f64` has no digit but 0 past this many, and Rust's formatting has a limit too.
const MOST_DIGITS: usize = 1100;

impl Conversion {
    /// `%.{precision}g`
    pub fn shortest(precision: usize) -> Self {
        Self { flag: None, width: 0, precision, notation: Notation::Shortest }
    }

    pub fn text(self, text: &[u8]) -> Vec<u8> {
        let padding = vec![b' '; self.width.saturating_sub(text.len())];
        if self.flag == Some(b'-') { [text, &padding].concat() } else { [&padding, text].concat() }
    }

    pub fn signed(self, value: i64) -> Vec<u8> {
        self.number(self.sign(value < 0), itoa::Buffer::new().format(value.unsigned_abs()))
    }

    pub fn unsigned(self, value: u64) -> Vec<u8> {
        self.number("", itoa::Buffer::new().format(value))
    }

    pub fn float(self, value: f64) -> Vec<u8> {
        let sign = self.sign(value.is_sign_negative());
        if !value.is_finite() {
            return self
                .text([sign, if value.is_nan() { "nan" } else { "inf" }].concat().as_bytes());
        }
        let (value, precision) = (value.abs(), self.precision);
        let (mut digits, exponent) = match self.notation {
            Notation::Fixed => (fixed(value, precision), None),
            Notation::Scientific => scientific(value, precision),
            Notation::Shortest => {
                let decimals = precision.max(1) - 1;
                let power =
                    leading_power(value, decimals).or_else(|| scientific(value, decimals).1);
                match power.filter(|power| (-4..=decimals as i64).contains(power)) {
                    Some(power) => (fixed(value, (decimals as i64 - power) as usize), None),
                    None => scientific(value, decimals),
                }
            }
        };
        match (self.flag == Some(b'#'), digits.contains('.')) {
            (true, false) => digits.push('.'),
            (false, true) if self.notation == Notation::Shortest => {
                digits.truncate(digits.trim_end_matches('0').trim_end_matches('.').len());
            }
            _ => {}
        }
        digits.extend(exponent.map(|power| format!("e{power:+03}")));
        self.number(sign, &digits)
    }

    fn sign(self, is_negative: bool) -> &'static str {
        match self.flag {
            _ if is_negative => "-",
            Some(b'+') => "+",
            Some(b' ') => " ",
            _ => "",
        }
    }

    fn number(self, sign: &str, digits: &str) -> Vec<u8> {
        let room = self.width.saturating_sub(sign.len() + digits.len());
        let [spaces, zeros] = match self.flag {
            Some(b'0') => [0, room],
            Some(b'-') => [0, 0],
            _ => [room, 0],
        };
        let mut text = Vec::with_capacity(sign.len() + digits.len() + room);
        text.resize(spaces, b' ');
        text.extend(sign.bytes().chain(std::iter::repeat_n(b'0', zeros)));
        text.extend_from_slice(digits.as_bytes());
        text.resize(text.len() + room - spaces - zeros, b' ');
        text
    }
}

/// A positive `value` times `10^decimals`, rounded to the nearest and then to even, where integers
/// can work that out. They take a fraction of the time of Rust's formatting.
fn scaled(value: f64, decimals: usize) -> Option<u64> {
    let places = 1075_u64.checked_sub(value.to_bits() >> 52).filter(|it| (1..128).contains(it))?;
    let significand = value.to_bits() & ((1 << 52) - 1) | 1 << 52;
    let exact =
        u128::from(significand) * u128::from(10_u64.checked_pow(decimals.try_into().ok()?)?);
    ((exact + (1 << (places - 1)) - 1 + (exact >> places & 1)) >> places).try_into().ok()
}

/// The power of ten that [`scientific`] gives, where integers can confirm a guess at it.
fn leading_power(value: f64, decimals: usize) -> Option<i64> {
    let (power, least) =
        (value.log10().floor() as i64, 10_u64.checked_pow(decimals.try_into().ok()?)?);
    let digits = scaled(value, (decimals as i64).checked_sub(power)?.try_into().ok()?)?;
    (digits > least && digits / 10 < least).then_some(power)
}

fn fixed(value: f64, decimals: usize) -> String {
    if let Some(whole) = scaled(value, decimals).filter(|_| decimals > 0) {
        let (mut buffer, mut text) = (itoa::Buffer::new(), String::with_capacity(24));
        let digits = buffer.format(whole);
        text.extend(std::iter::repeat_n('0', (decimals + 1).saturating_sub(digits.len())));
        text.push_str(digits);
        text.insert(text.len() - decimals, '.');
        return text;
    }
    let exact = decimals.min(MOST_DIGITS);
    format!("{value:.exact$}{}", "0".repeat(decimals - exact))
}

/// The digits and the power of ten.
fn scientific(value: f64, decimals: usize) -> (String, Option<i64>) {
    let exact = decimals.min(MOST_DIGITS);
    let text = format!("{value:.exact$e}");
    let (digits, power) = text.split_once('e').unwrap_or((&text, "0"));
    (format!("{digits}{}", "0".repeat(decimals - exact)), power.parse().ok())
}

#[cfg(test)]
mod tests {
    #[test]
    fn leading_powers_are_those_of_rust() {
        let near_powers = (-5..17).flat_map(|power| {
            let bits = 10_f64.powi(power).to_bits();
            (0..40).flat_map(move |n| [bits - (1 << n), bits, bits + (1 << n)]).map(f64::from_bits)
        });
        let mut confirmed = 0;
        for value in near_powers.chain([0.0, 5e-324, f64::MAX]) {
            for decimals in [0, 5, 8, 14, 16, 25] {
                if let Some(power) = super::leading_power(value, decimals) {
                    assert_eq!(Some(power), super::scientific(value, decimals).1, "{value:e}");
                    confirmed += 1;
                }
            }
        }
        assert!(confirmed > 1000);
    }

    #[test]
    fn fixed_digits_are_those_of_rust() {
        let ties = (1..200).map(|n| f64::from(n) / 64.0);
        let spread = (-400..300).map(|n| 1.2345_f64.powi(n));
        for value in ties.chain(spread).chain([0.0, 0.9999995, 5e-324]) {
            for decimals in [0, 1, 2, 5, 6, 17, 19, 20] {
                assert_eq!(super::fixed(value, decimals), format!("{value:.decimals$}"));
            }
        }
    }
}
