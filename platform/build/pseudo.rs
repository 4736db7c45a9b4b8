//! A pseudo-language for tests: English, accented and 40% longer.

const PLAIN: &str = "acdeghijklnorstuwyzACDEGHIJKLNORSTUWYZ";
const ACCENTED: &str = "áçđéğĥíĵķĺñöřšţüŵýžÁÇĐÉĞĤÍĴĶĹÑÖŘŠŢÜŴÝŽ";

fn accented(letter: char) -> char {
    PLAIN.chars().zip(ACCENTED.chars()).find(|&(plain, _)| plain == letter).map_or(letter, |(_, accented)| accented)
}

/// Letters are doubled at even distances, so that words grow and can be broken in no more places than before.
pub fn translate(text: &str) -> String {
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    let extra = (text.chars().count() * 4 + 5) / 10;
    let mut translated = String::new();
    let mut seen = 0;
    for character in text.chars() {
        let mut copies = 1;
        if character.is_ascii_alphabetic() {
            copies += (seen + 1) * extra / letters - seen * extra / letters;
            seen += 1;
        }
        translated.extend(std::iter::repeat_n(accented(character), copies));
    }
    translated
}
