// What a user does in the picture dialog.
import { drawPuzzle } from "../picture/draw.js";

/** Four moves from the usual goal. */
export const EASY = { rows: 3, cols: 3, seed: 5, hole: 8, homes: [8, 0, 1, 3, 4, 2, 6, 7, 5] };

export const draw = (user, puzzle) => user.page.evaluate(drawPuzzle, puzzle);

const base64Of = ({ url }) => url.split(",")[1];

export async function choosesFile(user, picture) {
  const [chooser] = await Promise.all([
    user.page.waitForEvent("filechooser"),
    user.click("#choose-picture"),
  ]);
  const buffer = Buffer.from(base64Of(picture), "base64");
  await chooser.setFiles({ name: "photo.jpg", mimeType: "image/jpeg", buffer });
}

export function drops(user, picture) {
  return user.page.evaluate((base64) => {
    const dataTransfer = new DataTransfer();
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    dataTransfer.items.add(new File([bytes], "photo.jpg", { type: "image/jpeg" }));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, base64Of(picture));
}

/** Through the real clipboard, and with `text` beside the picture if given. */
export async function pastes(user, { url }, text) {
  await user.page.evaluate(
    async ([src, text]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height);
      canvas.getContext("2d").drawImage(image, 0, 0);
      const forms = { "image/png": canvas.convertToBlob(), ...(text && { "text/plain": text }) };
      await navigator.clipboard.write([new ClipboardItem(forms)]);
    },
    [url, text],
  );
  await user.press("Control+v");
}

export async function dragsCorners({ page }, { corners }) {
  await page.locator("#corners").waitFor();
  await page.evaluate(async () => {
    await document.getElementById("photo").decode();
    await new Promise(requestAnimationFrame);
  });
  for (const [at, { x, y }] of corners.entries()) {
    await page.locator("#corners button").nth(at).hover();
    const frame = await page.locator("#corners").boundingBox();
    await page.mouse.down();
    await page.mouse.move(frame.x + x * frame.width, frame.y + y * frame.height);
    await page.mouse.up();
  }
}

/** From the closed dialog to its second step. */
export async function givesScrambled(user, drawn, { rows, cols }) {
  await drops(user, drawn.scrambled);
  await dragsCorners(user, drawn.scrambled);
  await user.choose("picture-rows", String(rows));
  await user.choose("picture-cols", String(cols));
  await user.click("#picture-next");
}

/** From the closed dialog to its last step. */
export async function givesBoth(user, puzzle) {
  const drawn = await draw(user, puzzle);
  await givesScrambled(user, drawn, puzzle);
  await drops(user, drawn.finished);
  await dragsCorners(user, drawn.finished);
  await user.click("#picture-next");
  await user.page.locator("#arrangement").waitFor();
  return drawn;
}
