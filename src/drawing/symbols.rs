//! Signs that the typeface lacks, as the corners of their outlines: in ems, with y pointing down from the baseline.

pub const STAR: char = '★';
pub const CROWN: char = '♛';

/// About the middle of the capitals.
pub const STAR_CORNERS: [[f32; 2]; 10] = [
    [0.5, -0.87],
    [0.665, -0.547],
    [1.023, -0.49],
    [0.766, -0.233],
    [0.823, 0.125],
    [0.5, -0.04],
    [0.177, 0.125],
    [0.234, -0.233],
    [-0.023, -0.49],
    [0.335, -0.547],
];
pub const CROWN_CORNERS: [[f32; 2]; 7] =
    [[0.0, -0.75], [0.29, -0.42], [0.5, -0.85], [0.71, -0.42], [1.0, -0.75], [0.88, 0.03], [0.12, 0.03]];
