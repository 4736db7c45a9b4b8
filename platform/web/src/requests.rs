//! The clipboard, files and vibration, on the app's request.

use crate::send;
use connect_it::{Event, IMPORT_LIMIT, Request, ShellText};
use wasm_bindgen::prelude::*;

// In `host.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = canVibrate)]
    pub fn can_vibrate() -> bool;
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, copied: JsValue);
    #[wasm_bindgen(js_name = pasteText)]
    fn paste_text(pasted: JsValue);
    #[wasm_bindgen(js_name = shareText)]
    fn share_text(text: &str, copied: JsValue);
    #[wasm_bindgen(js_name = downloadFile)]
    fn download_file(name: &str, contents: &str);
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(most_bytes: usize, chosen: JsValue);
}

pub fn obey(request: Request) {
    match request {
        Request::Copy { text, done } => {
            copy_text(&text, Closure::once_into_js(move || send(Event::Notice(done.into()))))
        }
        Request::Share { text, done } => {
            share_text(&text, Closure::once_into_js(move || send(Event::Notice(done.into()))))
        }
        Request::Download { name, contents } => {
            download_file(&name, &contents);
            send(Event::Tell(ShellText::ExportedAs { name }));
        }
        Request::ChooseFile => {
            choose_file(IMPORT_LIMIT + 1, Closure::once_into_js(|file: Vec<u8>| send(Event::Import(file))))
        }
        Request::Paste => paste_text(Closure::once_into_js(|text: String| send(Event::Paste(text)))),
        Request::Vibrate(milliseconds) => drop(crate::dom::window().navigator().vibrate_with_duration(milliseconds)),
        _ => {}
    }
}
