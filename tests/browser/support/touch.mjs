// A finger on the board. Playwright itself can only tap.

/** Longer than the page asks a finger to rest before its drag is an edit. */
export const REST_MS = 400;

/** Drags a finger through the middles of some cells, each given as `[row, column]`. */
export async function dragFinger(app, cells, { restMs = 0, end = "touchEnd" } = {}) {
  const screen = await app.page.context().newCDPSession(app.page);
  const boxes = await Promise.all(cells.map((cell) => app.cell(...cell).boundingBox()));
  // The events say when they happened, so a slow machine does not turn a swipe into a rest.
  const start = Date.now();
  for (const [nth, { x, y, width, height }] of boxes.entries()) {
    await screen.send("Input.dispatchTouchEvent", {
      type: nth ? "touchMove" : "touchStart",
      touchPoints: [{ x: x + width / 2, y: y + height / 2 }],
      timestamp: (start + (nth ? restMs + 20 * nth : 0)) / 1000,
    });
  }
  if (end) await screen.send("Input.dispatchTouchEvent", { type: end, touchPoints: [] });
  return screen;
}
