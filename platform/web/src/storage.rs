//! Records in localStorage.

use connect_it::{ShellText, Store};
use wasm_bindgen::prelude::*;
use web_sys::{DomException, Storage};

/// In Chromium all local files can share one storage.
const PREFIX: &str = "connect-it/";

// In `host.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = readItem)]
    fn read_item(key: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(js_name = askToKeepStorage)]
    pub fn ask_to_keep();
}

pub struct LocalStore;

fn cause(error: JsValue) -> String {
    let is_full = error.dyn_ref::<DomException>().is_some_and(|error| error.name() == "QuotaExceededError");
    if is_full { ShellText::StorageFull } else { ShellText::StorageBlocked }.to_string()
}

fn storage() -> Result<Storage, JsValue> {
    crate::dom::window().local_storage()?.ok_or(JsValue::NULL)
}

impl Store for LocalStore {
    fn read(&mut self, key: &str) -> Result<Option<Vec<u8>>, String> {
        read_item(&format!("{PREFIX}{key}")).map_err(cause)
    }

    fn write(&mut self, key: &str, value: &str) -> Result<(), String> {
        storage().and_then(|storage| storage.set_item(&format!("{PREFIX}{key}"), value)).map_err(cause)
    }

    fn set_aside(&mut self, key: &str) -> Result<String, String> {
        let mut names = (1..).map(|number| format!("{key}.damaged-{number}"));
        let name = names.find(|name| !matches!(self.read(name), Ok(Some(_)))).unwrap_or_default();
        let damaged = self.read(key)?.unwrap_or_default();
        self.write(&name, str::from_utf8(&damaged).unwrap_or_default())?;
        self.remove(key)?;
        Ok(name)
    }

    fn remove(&mut self, key: &str) -> Result<(), String> {
        storage().and_then(|storage| storage.remove_item(&format!("{PREFIX}{key}"))).map_err(cause)
    }
}
