// Loads the page's wasm, and says so if it cannot. Trunk.toml writes the tag that names the files.

/** @param {DOMStringMap} files */
async function start({ glue = "", wasm = "" }) {
  // The first worker then starts from the cache. It reports a failure itself.
  fetch(`start-worker.js?for=${glue}`)
    .then((response) => response.text())
    .catch(() => {});
  /** @type {{ default: (options: { module_or_path: string }) => Promise<unknown> }} */
  const bindings = await import(new URL(glue, document.baseURI).href);
  await bindings.default({ module_or_path: wasm });
}

/** @param {unknown} error */
function apologise(error) {
  console.error(error);
  const message = document.createElement("p");
  message.setAttribute("role", "alert");
  message.textContent =
    "N-Pieces could not load. Check your connection and reload. It needs a browser from 2023 or later.";
  document.getElementById("loading")?.replaceWith(message);
}

/** @type {HTMLScriptElement | null} */
const tag = document.querySelector("script[data-wasm]");
start(tag?.dataset ?? {}).catch(apologise);
