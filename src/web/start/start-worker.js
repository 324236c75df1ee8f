// Starts a worker on the compiled wasm that the page sends. The query names the glue that fits it.

/** @param {WebAssembly.Module} module */
async function start(module) {
  /** @type {{ default: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown> }} */
  const bindings = await import(new URLSearchParams(location.search).get("for") ?? "");
  await bindings.default({ module_or_path: module });
}

// The page hears of a reported error, but not of a rejected promise.
addEventListener("message", (event) => start(event.data).catch(reportError), { once: true });
