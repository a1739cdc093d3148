/// Spearman's coefficient, with ties at their mean rank.
pub fn rank_correlation(a: &[f64], b: &[f64]) -> f64 {
    let (a, b) = (ranks(a), ranks(b));
    covariance(&a, &b) / (covariance(&a, &a) * covariance(&b, &b)).sqrt()
}

/// The intercept and slope of the least-squares line.
pub fn line_through(x: &[f64], y: &[f64]) -> (f64, f64) {
    let slope = covariance(x, y) / covariance(x, x);
    (mean(y) - slope * mean(x), slope)
}

fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value| {
        sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value)
    };
    values.iter().map(|value| rank(value) as f64 / 2.0).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn covariance(a: &[f64], b: &[f64]) -> f64 {
    let (mean_a, mean_b) = (mean(a), mean(b));
    a.iter().zip(b).map(|(a, b)| (a - mean_a) * (b - mean_b)).sum::<f64>() / a.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_order_counts() {
        assert!((rank_correlation(&[1.0, 2.0, 30.0], &[5.0, 6.0, 7.0]) - 1.0).abs() < 1e-9);
        assert!((rank_correlation(&[1.0, 1.0, 2.0], &[3.0, 2.0, 1.0]) + 0.75f64.sqrt()).abs() < 1e-9);
        assert_eq!(line_through(&[0.0, 2.0], &[1.0, 7.0]), (1.0, 3.0));
    }
}
