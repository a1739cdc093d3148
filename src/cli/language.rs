//! The languages that `explain` speaks: one for each file in `locales/`.

use std::cmp::Reverse;

use nonet_engine::words::Catalogue;

const LANGUAGES: &[Language] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy)]
pub struct Language {
    tag: &'static str,
    source: &'static str,
}

impl Language {
    /// Reads a language tag such as `es-MX`, or a POSIX locale such as `zh_CN.UTF-8`.
    pub fn parse(typed: &str) -> Result<Self, String> {
        closest(LANGUAGES, typed).ok_or_else(|| format!("the known languages are {}", Self::known()))
    }

    /// "en (English), es (Español)".
    pub fn known() -> String {
        let describe = |language: &Self| {
            format!("{} ({})", language.tag, language.catalogue().text(&"language-name".into()))
        };
        LANGUAGES.iter().map(describe).collect::<Vec<_>>().join(", ")
    }

    pub fn catalogue(self) -> Catalogue {
        Catalogue::parse(self.source)
    }
}

/// The language whose tag starts with most of `typed`'s subtags, and of those the most general.
fn closest(languages: &[Language], typed: &str) -> Option<Language> {
    let shared = |language: &Language| {
        let pairs = language.tag.split('-').zip(typed.trim().split(['-', '_', '.', '@']));
        pairs.take_while(|(known, typed)| known.eq_ignore_ascii_case(typed)).count()
    };
    let related = languages.iter().copied().filter(|language| shared(language) > 0);
    related.min_by_key(|language| (Reverse(shared(language)), language.tag.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_closest_file_is_chosen() {
        let languages = ["es", "pt-BR", "zh-Hant", "zh"].map(|tag| Language { tag, source: "" });
        let chosen = |typed| closest(&languages, typed).map(|language| language.tag);
        for typed in ["zh", "ZH", "zh-Hans", "zh-Hans-CN", "zh_CN.UTF-8", "zh.UTF-8", " zh "] {
            assert_eq!(chosen(typed), Some("zh"), "{typed}");
        }
        assert_eq!(["es-419", "es_ES@euro"].map(chosen), [Some("es"); 2]);
        assert_eq!(["zh-hant-TW", "pt", "pt_PT"].map(chosen), ["zh-Hant", "pt-BR", "pt-BR"].map(Some));
        assert_eq!(["", "e", "est", "BR", "-es", "fr-ES"].map(chosen), [None; 6]);
    }
}
