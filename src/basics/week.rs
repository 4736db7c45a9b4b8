//! The day on which a week starts, by the locale. The figures are those of CLDR 48.

use super::calendar::weekday;

/// For Friday, Saturday and Sunday: the regions, and the languages whose likeliest region is one of those.
const STARTS: [(usize, &str, &str); 3] = [
    (4, "mv", "dv"),
    (5, "af bh dj dz eg iq ir jo kw ly om qa sd sy", "ar fa ps"),
    (
        6,
        "ag as bd br bs bt bw bz ca co dm do et gt gu hk hn id il in is jm jp ke kh kr la mh mm mo mt mx mz ni np pa pe ph \
         pk pr pt py sa sg sv th tt tw um us ve vi ws ye za zw",
        "af am as bn dz en fil gu he hi id is ja jv ki km kn ko ks lo ml mr mt my nd ne om or pa pt qu sa sd sn st su ta \
         te th ti tn ur xh zu",
    ),
];

/// As a weekday, so Monday unless a locale says otherwise.
#[derive(Clone, Copy, Default)]
pub struct WeekStart(usize);

impl WeekStart {
    /// Of a tag such as `en-US` or `zh-Hant-TW`.
    pub fn of(locale: &str) -> WeekStart {
        let locale = locale.to_ascii_lowercase();
        // A part of one letter begins the extensions.
        let mut parts = locale.split(['-', '_']).take_while(|part| part.len() > 1);
        let language = parts.next().unwrap_or_default();
        let region = parts.find(|part| part.len() == 2 || part.starts_with(|first: char| first.is_ascii_digit()));
        let start = STARTS.into_iter().find(|(_, regions, languages)| match region {
            Some(region) => regions.split(' ').any(|listed| listed == region),
            None => languages.split(' ').any(|listed| listed == language),
        });
        WeekStart(start.map_or(0, |(weekday, ..)| weekday))
    }

    /// How far into its week a day lies, from zero.
    pub fn column_of(self, day: i32) -> usize {
        (weekday(day) + 7 - self.0) % 7
    }

    pub fn weekday_in(self, column: usize) -> usize {
        (self.0 + column) % 7
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_region_decides_and_without_one_the_language() {
        let start = |locale| WeekStart::of(locale).0;
        assert_eq!(["en-US", "en", "pt_BR", "zh-Hant-TW", "ja", "de-US-u-co-phonebk"].map(start), [6; 6]);
        assert_eq!(["en-GB", "en-001", "de", "zh-Hans", "de-u-ca-gregory", "C", ""].map(start), [0; 7]);
        assert_eq!(["ar-EG", "dv-MV"].map(start), [5, 4]);
    }
}
