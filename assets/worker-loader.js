// trunk's own loader drops a failure to load the wasm. Reporting it lets the page react at once.
importScripts("./worker.js");
wasm_bindgen({ module_or_path: "./worker_bg.wasm" }).catch((error) => reportError(error));
