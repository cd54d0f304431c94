//! Solves with a symmetric, positive-definite matrix. Matrices are lower triangles, row by row.
//!
//! The sums are in a fixed order, which a library tuned to each processor would not promise.

pub(super) struct Cholesky(Vec<Vec<f64>>);

/// In eight lanes, which the compiler can add at once.
pub(crate) fn dot(left: &[f64], right: &[f64]) -> f64 {
    let length = left.len().min(right.len());
    let ((left, left_rest), (right, right_rest)) =
        (left[..length].as_chunks::<8>(), right[..length].as_chunks::<8>());
    let lanes = left
        .iter()
        .zip(right)
        .fold([0.0; 8], |sums, (a, b)| std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]));
    lanes.iter().sum::<f64>() + left_rest.iter().zip(right_rest).map(|(a, b)| a * b).sum::<f64>()
}

impl Cholesky {
    pub(super) fn new(mut rows: Vec<Vec<f64>>) -> Self {
        for index in 0..rows.len() {
            let (above, below) = rows.split_at_mut(index);
            let row = &mut below[0];
            for (column, earlier) in above.iter().enumerate() {
                row[column] = (row[column] - dot(&row[..column], earlier)) / earlier[column];
            }
            row[index] = (row[index] - dot(&row[..index], row)).sqrt();
        }
        Self(rows)
    }

    /// Divides by the factor a vector whose first `skipped` items are 0, and are left out.
    fn forward(&self, skipped: usize, mut values: Vec<f64>) -> Vec<f64> {
        for (index, row) in self.0[skipped..].iter().enumerate() {
            values[index] =
                (values[index] - dot(&values[..index], &row[skipped..])) / row[skipped + index];
        }
        values
    }

    pub(super) fn solve(&self, values: Vec<f64>) -> Vec<f64> {
        let mut values = self.forward(0, values);
        for (index, row) in self.0.iter().enumerate().rev() {
            let solved = values[index] / row[index];
            values.iter_mut().zip(row).for_each(|(value, factor)| *value -= factor * solved);
            values[index] = solved;
        }
        values
    }

    pub(super) fn inverse(&self) -> Vec<Vec<f64>> {
        let size = self.0.len();
        let columns: Vec<Vec<f64>> = (0..size)
            .map(|index| self.forward(index, [vec![1.0], vec![0.0; size - index - 1]].concat()))
            .collect();
        (0..size)
            .map(|row| {
                (0..=row)
                    .map(|column| dot(&columns[row], &columns[column][row - column..]))
                    .collect()
            })
            .collect()
    }
}
