//! Sorting, in one copy.

/// A stable sort. The standard one is compiled anew for each kind of item, at a kilobyte of the page each; this one
/// sorts only keys and indices.
pub fn sort_by<T>(items: &mut [T], key: impl Fn(&T) -> i64) {
    items.sort_by_cached_key(key);
}
