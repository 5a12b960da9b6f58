//! Writing a fraction of any size in a few characters.

use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::ToPrimitive;

/// The most characters in a fraction that is written out.
const LONGEST_FRACTION: usize = 15;

/// A positive value: exact if that is short, such as `3/28`, or else like `about 1.07e-200`.
pub(super) fn readable(value: &BigRational) -> String {
    let fraction = value.to_string();
    if fraction.len() <= LONGEST_FRACTION {
        fraction
    } else {
        format!("about {}", scientific(value))
    }
}

/// A positive value to three significant digits, even beyond the range of `f64`.
pub(super) fn scientific(value: &BigRational) -> String {
    // Taking out most of the exponent exactly leaves a value between 0.1 and 10.
    let digits = |number: &BigInt| number.to_string().len() as i32;
    let shift = digits(value.numer()) - digits(value.denom());
    let rest = value / BigRational::from(BigInt::from(10)).pow(shift);
    let rest = format!("{:.2e}", rest.to_f64().expect("a fraction is a number"));
    let (mantissa, exponent) = rest.split_once('e').expect("the format has an exponent");
    match shift + exponent.parse::<i32>().expect("an exponent is an integer") {
        // Near 1, plain digits are as short, and easier to read.
        exponent @ -2..=2 => {
            let value = mantissa.parse::<f64>().expect("a mantissa is a number");
            format!("{:.*}", (2 - exponent) as usize, value * 10_f64.powi(exponent))
        }
        exponent => format!("{mantissa}e{exponent}"),
    }
}

#[cfg(test)]
mod tests {
    use super::readable;

    #[test]
    fn short_fractions_are_exact_and_long_ones_keep_their_exponent() {
        let zeros = "0".repeat(400);
        for (fraction, expected) in [
            ("3/28".to_owned(), "3/28"),
            ("12".to_owned(), "12"),
            (format!("1/1{zeros}"), "about 1.00e-400"),
            (format!("1/3{zeros}"), "about 3.33e-401"),
            (format!("2{zeros}/3"), "about 6.67e399"),
            (format!("116{zeros}1/100{zeros}0"), "about 1.16"),
            (format!("116{zeros}1/1{zeros}0"), "about 116"),
            (format!("116{zeros}1/10000{zeros}0"), "about 0.0116"),
            (format!("9999{zeros}"), "about 1.00e404"),
        ] {
            assert_eq!(readable(&fraction.parse().unwrap()), expected);
        }
    }
}
