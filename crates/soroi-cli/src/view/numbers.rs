//! Numbers as people read them.

use soroi_api::Fraction;

/// Digits in groups of three.
pub fn grouped(number: impl ToString) -> String {
    let mut digits = number.to_string();
    let whole = digits.find('.').unwrap_or(digits.len());
    let sign = usize::from(digits.starts_with('-'));
    (sign + 1..whole).rev().skip(2).step_by(3).for_each(|place| digits.insert(place, ','));
    digits
}

/// A chance with three decimals, and more where it would look like never or always.
pub fn percent(chance: f64) -> String {
    let percent = 100.0 * chance;
    let decimals = |gap: f64, digits: f64| (digits - 1.0 - gap.log10().floor()).max(3.0) as usize;
    match percent {
        0.0 => "0%".to_owned(),
        ..1e-7 => "<0.0000001%".to_owned(),
        ..50.0 => format!("{percent:.*}%", decimals(percent, 3.0)),
        ..=99.999_999 => format!("{percent:.*}%", decimals(100.0 - percent, 1.0).min(6)),
        ..100.0 => ">99.999999%".to_owned(),
        _ => "100%".to_owned(),
    }
}

/// A chance as its fraction where there is one, and else as a percent.
pub fn exactly(fraction: Option<&Fraction>, chance: f64) -> String {
    fraction.map_or_else(|| percent(chance), Fraction::to_string)
}

/// A change with its sign, unless it rounds to nothing.
pub fn signed(change: f64, decimals: usize) -> String {
    let size = format!("{:.decimals$}", change.abs());
    match size.trim_matches(['0', '.']) {
        "" => size,
        _ => format!("{}{size}", if change < 0.0 { '-' } else { '+' }),
    }
}

/// A return, or a part of one, which may be any size.
pub fn of_stake(part: f64, decimals: usize) -> String {
    format!("{:.decimals$}%", 100.0 * part + 0.0)
}

/// A share that the user gave, without the noise of floats.
pub fn as_typed(share: f64) -> String {
    format!("{}%", format!("{:.12}", 100.0 * share).trim_end_matches('0').trim_end_matches('.'))
}

/// Points, chips or a multiplier: in full while the digits mean something, with at most so many decimals.
pub fn figure(number: f64, decimals: usize) -> String {
    if number.abs() >= 1e15 {
        return format!("{number:.3e}");
    }
    let digits = format!("{:.decimals$}", number + 0.0);
    grouped(if decimals > 0 { digits.trim_end_matches('0').trim_end_matches('.') } else { &digits })
}

/// A mean of points, to five digits or so.
pub fn mean_points(mean: f64) -> String {
    match mean {
        ..100.0 => format!("{mean:.3}"),
        ..1e4 => grouped(format!("{mean:.1}")),
        _ => figure(mean, 0),
    }
}

/// The N of "1 in N".
pub fn one_in(chance: f64) -> String {
    match 1.0 / chance {
        odds @ ..9.995 => format!("{odds:.2}"),
        odds @ ..99.95 => format!("{odds:.1}"),
        odds @ ..1e13 => grouped(format!("{odds:.0}")),
        _ if chance > 0.0 => ">10,000,000,000,000".to_owned(),
        _ => "-".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_grouped_before_the_point_only() {
        assert_eq!([grouped(999), grouped(2_598_960), grouped("-123456.7891")], ["999", "2,598,960", "-123,456.7891"]);
    }

    #[test]
    fn only_never_and_always_look_like_it() {
        let shown = [0.0, 2.4e-12, 1.539e-6, 0.42257, 0.9999992, 1.0 - 1e-15, 1.0].map(percent);
        assert_eq!(shown, ["0%", "<0.0000001%", "0.000154%", "42.257%", "99.99992%", ">99.999999%", "100%"]);
    }

    #[test]
    fn a_figure_has_only_the_digits_that_it_needs() {
        assert_eq!(
            [1200.0, 0.0, 13.5, 1.0 / 3.0, 2.5e100].map(|number| figure(number, 2)),
            ["1,200", "0", "13.5", "0.33", "2.500e100"]
        );
    }

    #[test]
    fn a_change_of_nothing_has_no_sign() {
        assert_eq!([-0.04, -0.0, 0.04, -0.06, 10.0].map(|by| signed(by, 1)), ["0.0", "0.0", "0.0", "-0.1", "+10.0"]);
    }

    #[test]
    fn odds_keep_three_digits() {
        assert_eq!([0.5, 1.0 / 47.33, 4.0 / 2_598_960.0, 0.0].map(one_in), ["2.00", "47.3", "649,740", "-"]);
        assert_eq!(one_in(1.0 / 8.37e15), ">10,000,000,000,000");
    }
}
