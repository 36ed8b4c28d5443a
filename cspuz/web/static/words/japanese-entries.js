// Clues, marks and changes in Japanese, from their layers and values. An unknown word stays as it is.

import { grouped } from "./entries.js";

const LAYERS = {
  across: "横の和",
  arrow: "矢印",
  bank: "ピース",
  bulb: "照明",
  circle: "丸",
  diagonal: "斜めの線",
  dot: "点",
  down: "縦の和",
  head: "矢",
  hole: "穴",
  letter: "文字",
  line: "線",
  number: "数字",
  numbers: "数字",
  operator: "記号",
  outside: "外側の数字",
  shaded: "黒マス",
  slant: "斜線",
  star: "星",
  stars: "星の数",
  symbol: "記号",
  tent: "テント",
  tint: "色",
  triangle: "三角形",
  wall: "境界線",
};
const VALUES = {
  backslash: "＼",
  black: "黒",
  blue: "青",
  body: "軸",
  circle: "○",
  cyan: "シアン",
  down: "↓",
  empty: "なし",
  goal: "G",
  green: "緑",
  grey: "灰色",
  left: "←",
  magenta: "マゼンタ",
  moon: "月",
  ne: "右上",
  nw: "左上",
  red: "赤",
  right: "→",
  se: "右下",
  slash: "／",
  start: "S",
  sun: "太陽",
  sw: "左下",
  tree: "木",
  triangle: "△",
  up: "↑",
  white: "白",
  yellow: "黄",
};
const PARTS = { top: "上", bottom: "下", left: "左", right: "右", centre: "中央", room: "部屋" };
const PLACES = [
  [/the (\w+) of row (\d+)/, (_, side, row) => `${row}行目の${PARTS[side]}`],
  [/the (\w+) of column (\d+)/, (_, side, column) => `${column}列目の${PARTS[side]}`],
  [
    /the (\w+) (\w+) corner of (.+)/,
    (_, upright, level, cell) => `${cell}の${PARTS[level]}${PARTS[upright]}の角`,
  ],
  [/the (\w+) of (.+)/, (_, part, cell) => `${cell}の${PARTS[part]}`],
  [/item (\d+)/, "$1番目"],
];

const where = (at) => PLACES.reduce((text, [english, japanese]) => text.replace(english, japanese), at);

function what({ layer, value }) {
  const name = LAYERS[layer] ?? layer;
  if (typeof value === "boolean") return value ? name : layer === "shaded" ? "白マス" : `${name}なし`;
  const parts = [value]
    .flat()
    .filter((part) => part !== null)
    .map((part) => VALUES[part] ?? part);
  return `${name}「${parts.join(" ")}」`;
}

const phrases = (entries, phrase) =>
  grouped(entries, what, (name, places) => phrase(name, places.map(where).join("・")));

export const entries = (all) => phrases(all, (name, places) => `${places}：${name}`).join("、");

export function change({ removed, added }) {
  if (removed.length === 1 && added.length === 1 && removed[0].at === added[0].at) {
    return `${where(added[0].at)}の${what(removed[0])}を${what(added[0])}に変える`;
  }
  return [
    ...phrases(removed, (name, places) => `${places}の${name}を消す`),
    ...phrases(added, (name, places) => `${places}に${name}を置く`),
  ].join("／");
}
