// Pictures of a game on a phone, drawn by the browser.

export const LEVEL = "AAABBBCC/ADDBBECC/ADDDEECC/FFDEEEGC/FFFFEGGG/HFFFEEGG/HHHFFGGG/HHHHHHHG";

/** The command with its regions lettered in the order of reading, since a picture's colours choose the letters. */
export function relettered(command) {
  const letters = [...new Set(command.match(/[A-Z]/g))];
  return command.replace(/[A-Z]/g, (it) => String.fromCharCode(65 + letters.indexOf(it)));
}

/** Runs in the page. */
async function draw({ rows, type, scale, isDark, isPlayed, crowns, copies }) {
  const colours = ["#bba3e2", "#ffc992", "#96beff", "#b3dfa0", "#dfdfdf", "#ff7b60", "#e6f388", "#b9b29e", "#dfa0bf"];
  const canvas = new OffscreenCanvas(390 * scale, 844 * scale);
  const pen = canvas.getContext("2d");
  const box = (colour, ...bounds) => Object.assign(pen, { fillStyle: colour }).fillRect(...bounds);
  pen.scale(scale, scale);
  box(isDark ? "#1b1f23" : "#fff", 0, 0, 390, 844);
  box("#0a66c2", 0, 40, 390, 48);
  for (const left of [20, 205]) box("#888", left, 580, 165, 44);
  pen.font = "16px sans-serif";
  for (let line = 0; line < 6; line += 1) pen.fillText("Each row, column and colour has one.", 20, 660 + 24 * line);

  const [left, top, side] = [21, 190, 348 / (rows.length || 1)];
  if (rows.length > 0) box("#000", left - 3, top - 3, 354, 354);
  for (const [r, row] of rows.entries()) {
    for (const [c, letter] of [...row].entries()) {
      const [x, y] = [left + c * side, top + r * side];
      const [west, north] = [row[c - 1], rows[r - 1]?.[c]].map((it) => (it === letter ? 0.4 : 1.6));
      box(colours[letter.charCodeAt(0) - 65], x + west, y + north, side - west - 0.4, side - north - 0.4);
      pen.fillStyle = "#000";
      if (!isPlayed) continue;
      if ((r + 2 * c) % 3 === 0) pen.fillText("×", x + side / 2 - 5, y + side / 2 + 5);
      else if (crowns.some((it) => it[0] === r && it[1] === c)) pen.fill(new Path2D(`M${x + 10} ${y + 31}v-17l6 8 6-11 6 11 6-8v17z`));
    }
  }
  const whole = new OffscreenCanvas(canvas.width * copies, canvas.height);
  for (let copy = 0; copy < copies; copy += 1) whole.getContext("2d").drawImage(canvas, copy * canvas.width, 0);
  return new Uint8Array(await (await whole.convertToBlob({ type, quality: 0.6 })).arrayBuffer());
}

/** A file for a chooser. With no rows, the screen has no board. */
export async function screenshot(page, look = {}) {
  const usual = { rows: LEVEL.split("/"), type: "image/png", scale: 3, copies: 1, isPlayed: true, crowns: [[1, 2], [5, 3]] };
  const { type } = { ...usual, ...look };
  const bytes = await page.evaluate(draw, { ...usual, ...look });
  return { name: type.replace("image/", "screen."), mimeType: type, buffer: Buffer.from(bytes) };
}
