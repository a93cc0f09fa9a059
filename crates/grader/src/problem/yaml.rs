//! Reads a YAML map whose keys are all known.

use crate::files::read_text;
use anyhow::{Context, Result, bail};
use std::path::Path;
use yaml_rust2::{Yaml, YamlLoader};

/// A missing key, and an empty one, read as `None`.
pub struct Map(Yaml);

impl Map {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(&String::from_utf8_lossy(&read_text(path)?))
    }

    pub fn parse(text: &str) -> Result<Self> {
        Self::new(YamlLoader::load_from_str(text)?.first().unwrap_or(&Yaml::Null))
    }

    pub fn new(value: &Yaml) -> Result<Self> {
        match value {
            Yaml::Hash(_) | Yaml::Null | Yaml::BadValue => Ok(Self(value.clone())),
            _ => bail!("expected lines like `key: value`"),
        }
    }

    /// Refuses any key that is not among the words of `known`.
    pub fn only(self, known: &str) -> Result<Self> {
        for key in self.0.as_hash().into_iter().flat_map(|map| map.keys()) {
            let key = as_text(key).unwrap_or_default();
            if !known.split_whitespace().any(|word| word == key) {
                bail!("the setting {key} is not implemented");
            }
        }
        Ok(self)
    }

    pub fn map(&self, key: &str) -> Result<Self> {
        Self::new(&self.0[key]).with_context(|| key.to_owned())
    }

    pub fn text(&self, key: &str) -> Result<Option<String>> {
        self.get(key, "one value", as_text)
    }

    pub fn number(&self, key: &str) -> Result<Option<f64>> {
        let finite = |number: &f64| number.is_finite();
        self.get(key, "a number", |value| as_text(value)?.parse().ok().filter(finite))
    }

    pub fn list(&self, key: &str) -> Result<&[Yaml]> {
        Ok(self.get(key, "a list", |value| Some(&value.as_vec()?[..]))?.unwrap_or(&[]))
    }

    fn get<'a, T>(
        &'a self,
        key: &str,
        what: &str,
        convert: impl Fn(&'a Yaml) -> Option<T>,
    ) -> Result<Option<T>> {
        match &self.0[key] {
            Yaml::Null | Yaml::BadValue => Ok(None),
            value => convert(value).map(Some).with_context(|| format!("{key} must be {what}")),
        }
    }
}

pub fn as_text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}
