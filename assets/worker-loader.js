// A failure to load the wasm is reported, so that the page can react at once.
importScripts("./worker.js");
wasm_bindgen({ module_or_path: "./worker_bg.wasm" }).catch((error) => reportError(error));
