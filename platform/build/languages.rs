//! The languages, for the build script and for `cargo languages`.

/// In the order of the list in Settings, with English first. Each has its tag, which names its catalogue, and if its
/// characters are an em wide, the ending of the Noto Sans that has them.
pub const LANGUAGES: &[(&str, Option<&str>)] = &[
    ("en", None),
    ("id", None),
    ("de", None),
    ("es", None),
    ("fr", None),
    ("pl", None),
    ("pt-BR", None),
    ("vi", None),
    ("tr", None),
    ("ru", None),
    ("zh-Hans", Some("SC")),
    ("ja", Some("JP")),
];

/// The weights that stand for regular and bold, with their numbers.
pub const NUNITO_WEIGHTS: [(u32, &str); 2] = [(600, "SemiBold"), (800, "ExtraBold")];
pub const NOTO_WEIGHTS: [(u32, &str); 2] = [(500, "Medium"), (700, "Bold")];

/// From the project's top folder: what is written for a language, and what is generated from CLDR.
pub fn catalogue_paths(tag: &str) -> [String; 2] {
    ["catalogues", "cldr"].map(|folder| format!("src/words/{folder}/{tag}.ftl"))
}

pub fn subset_path(family: &str, weight: &str) -> String {
    format!("platform/font/{family}-{weight}-subset.ttf")
}
