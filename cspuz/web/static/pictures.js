// The server's SVG as an image, and as a file to keep.

import { element } from "./dom.js";

const PNG_SCALE = 2;
const MOST_PIXELS = 16e6;

const sourceOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function picture(svg, description) {
  const [, width, height] = svg.match(/width="([\d.]+)" height="([\d.]+)"/);
  const image = element("img", { class: "picture", src: sourceOf(svg), alt: description });
  image.style.setProperty("--width", `${width}px`);
  image.style.setProperty("--ratio", width / height);
  image.style.aspectRatio = width / height;
  return image;
}

export function saveSvg(svg, name) {
  save(new Blob([svg], { type: "image/svg+xml" }), `${name}.svg`);
}

export async function savePng(svg, name) {
  const image = element("img", { src: sourceOf(svg) });
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = element("canvas", {
    width: Math.floor(image.width * scale),
    height: Math.floor(image.height * scale),
  });
  canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((blob) => save(blob, `${name}.png`));
}

function save(blob, download) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
