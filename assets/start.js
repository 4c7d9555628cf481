const { app } = document.documentElement.dataset;

async function download(address) {
  const response = await fetch(address);
  // Some hosts answer with a page when a file is missing, and that would pass for a browser that is too old.
  if (!response.ok || response.headers.get("content-type")?.includes("html")) throw new Error(`${address} is missing`);
  return response;
}

// boot.js leaves this out in a browser that cannot run the game.
if (window.failedToStart)
  Promise.all([import(`./${app}/sternhalma-app.js`), download(`${app}/sternhalma-app_bg.wasm`)])
    .then(([page, wasm]) => page.default({ module_or_path: wasm }))
    .catch(window.failedToStart);
