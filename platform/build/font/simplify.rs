//! Gives a curve fewer control points where that cannot be seen.

pub type Place = [f32; 2];

/// How far a curve may stray, in thousandths of an em: a quarter of a pixel in a phone's running text.
const TOLERANCE: f32 = 5.0;
const SAMPLES: usize = 6;

/// `share` of the way from `from` to `to`, or beyond.
fn towards(from: Place, to: Place, share: f32) -> Place {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

/// Places along a curve, which is its start, its control points and its end, as in TrueType.
fn samples(curve: &[Place]) -> Vec<Place> {
    let (mut places, mut from) = (vec![curve[0]], curve[0]);
    for index in 1..curve.len() - 1 {
        let (control, next) = (curve[index], curve[index + 1]);
        let to = if index + 2 == curve.len() { next } else { towards(control, next, 0.5) };
        for share in (1..=SAMPLES).map(|step| step as f32 / SAMPLES as f32) {
            places.push(towards(towards(from, control, share), towards(control, to, share), share));
        }
        from = to;
    }
    places.push(curve[curve.len() - 1]);
    places
}

/// Of the ways from `origin` to `a` and to `b`.
fn dot(a: Place, b: Place, origin: Place) -> f32 {
    (0..2).map(|axis| (a[axis] - origin[axis]) * (b[axis] - origin[axis])).sum()
}

fn distance_to_line(place: Place, from: Place, to: Place) -> f32 {
    let (along, whole) = (dot(place, to, from), dot(to, to, from));
    let nearest = towards(from, to, (along / whole.max(1.0)).clamp(0.0, 1.0));
    dot(place, place, nearest).sqrt()
}

/// How far the `original` gets from a curve with the same ends and these control points.
fn deviation(original: &[Place], controls: &[Place]) -> f32 {
    let simple = samples(&[&original[..1], controls, &original[original.len() - 1..]].concat());
    let distance =
        |place| simple.windows(2).map(|line| distance_to_line(place, line[0], line[1])).fold(f32::INFINITY, f32::min);
    samples(original).into_iter().map(distance).fold(0.0, f32::max)
}

/// No control point, one or two, if so few will do.
fn with_controls(curve: &[Place], count: usize) -> Option<Vec<Place>> {
    let (from, to) = (curve[0], curve[curve.len() - 1]);
    let tries = match count {
        0 => vec![Vec::new()],
        // A curve's middle lies halfway from the middle of its ends to its control point.
        1 => samples(curve).into_iter().map(|middle| vec![towards(towards(from, to, 0.5), middle, 2.0)]).collect(),
        _ => {
            let longer = (curve.len() - 2) as f32 / 2.0;
            vec![vec![towards(from, curve[1], longer), towards(to, curve[curve.len() - 2], longer)]]
        }
    };
    let rated = tries.into_iter().map(|controls| (deviation(curve, &controls), controls));
    let (deviation, controls) = rated.min_by(|a, b| a.0.total_cmp(&b.0))?;
    (deviation <= TOLERANCE).then_some(controls)
}

/// The control points of one curve in both weights, which keep the same number of them.
pub fn fewest_controls(regular: &[Place], bold: &[Place]) -> Vec<(Place, Place)> {
    let present = regular.len() - 2;
    let fewer = (0..present.min(3)).find_map(|count| with_controls(regular, count).zip(with_controls(bold, count)));
    let (regular, bold) = fewer.unwrap_or_else(|| (regular[1..][..present].to_vec(), bold[1..][..present].to_vec()));
    regular.into_iter().zip(bold).collect()
}
