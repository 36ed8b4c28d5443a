// A picture as a file to keep.

import { words } from "../language.js";
import { button } from "./controls.js";

const PNG_SCALE = 2;
const MOST_PIXELS = 16e6;
const LINK_LIFE_MS = 60_000;

/** @type {(svg: string, name: string) => import("../dom.js").Children} */
export function saveButtons(svg, name) {
  const saveSvg = () => save(new Blob([svg], { type: "image/svg+xml" }), `${name}.svg`);
  return [
    button(words.save("SVG"), saveSvg, { class: "quiet" }),
    button(words.save("PNG"), () => savePng(svg, name), { class: "quiet" }),
  ];
}

/** @type {(svg: string, name: string) => Promise<void>} */
async function savePng(svg, name) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const [width, height] = [image.width, image.height].map((side) => Math.floor(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  canvas.toBlob((blob) => blob && save(blob, `${name}.png`));
}

/** @type {(blob: Blob, download: string) => void} */
function save(blob, download) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
