// What only Jupyter has. Elsewhere the manager or its parts are missing, and nothing is done.

/** Calls `onGone` when the kernel ends. Returns the function that stops watching. */
export function watchKernel(manager, onGone) {
  const signal = manager?.kernel?.statusChanged;
  const onStatus = (_, status) => /restarting|dead/.test(status) && onGone();
  signal?.connect(onStatus);
  return () => signal?.disconnect(onStatus);
}

/**
 * Applies Python's updates to the saved picture called `name`. JupyterLab does that itself only
 * until the page is reloaded or the cell is moved. Returns the function that stops it.
 */
export function keepStillCurrent(manager, name) {
  const signal = manager?.kernel?.iopubMessage;
  const onMessage = (_, { content }) => {
    if (content.transient?.display_id !== name) return;
    for (const { outputs } of manager.context?.model.cells ?? []) {
      for (let n = 0; n < (outputs?.length ?? 0); n++) {
        const html = String(outputs.get(n).data["text/html"]);
        if (html.includes(name) && html !== content.data["text/html"]) {
          outputs.set(n, { output_type: "display_data", data: content.data, metadata: {} });
        }
      }
    }
  };
  signal?.connect(onMessage);
  return () => signal?.disconnect(onMessage);
}
