// Loads a worker's wasm. The query names the build, and is passed on to get past stale caches.

importScripts(`worker.js${location.search}`);

// The page hears of a reported error, but not of a rejected promise.
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
