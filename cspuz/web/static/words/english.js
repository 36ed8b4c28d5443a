// Everything that the page says, in English. `japanese.js` has the same keys.

import { grouped } from "./entries.js";

const counted = (number, noun) => `${number} ${noun}${String(number) === "1" ? "" : "s"}`;
const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

function what({ layer, value }) {
  if (typeof value === "boolean") return value ? layer : `${layer.endsWith("ed") ? "not" : "no"} ${layer}`;
  const parts = [value]
    .flat()
    .filter((part) => part !== null)
    .join(" ");
  return /^[a-z]+$/.test(parts) ? `${parts} ${layer}` : `${layer} ${parts}`;
}

export default {
  otherLanguage: "日本語",
  puzzleView: "Puzzle",
  tilingView: "Polyominoes",
  galleryView: "Genres",
  colon: ": ",

  sourceLabel: "Paste a puzz.link or Kudamono URL, or drop a pzprv3 file",
  check: "Check",
  hint: "Hint",
  forced: "Forced",
  diagnose: "Diagnose",
  verify: "Verify",
  modeHelp: {
    check: "solves the puzzle, and says whether the answer is unique.",
    hint: "gives the next step, and no more.",
    forced: "shows what all answers share.",
    diagnose: "finds what to change in a draft.",
    verify: "says whether the answer in your pzprv3 file is right.",
  },
  hideAnswers: "Hide answers",
  reveal: "Show the answer",
  openFile: "Open a file",
  tryExample: "No puzzle at hand? Try an example.",
  bookmarklets: "Straight from puzz.link",
  bookmarkletHelp:
    "Drag these to your bookmarks bar. One click then opens the puzzle in the address bar here. The hint does not show the answer.",

  working: "Working…",
  stop: "Stop",
  stopped: "Stopped",
  outOfTime: "Out of time",
  badInput: "Cannot use this input",
  badFile: "Choose a text file of at most 10 MB.",
  pad: "Pad it with blanks",
  failed: "Something went wrong",
  noServer: "The server does not answer",
  noServerHelp: "Is cspuz serve still running?",
  warning: "Warning: ",
  seconds: (seconds) => (seconds < 1 ? `${Math.ceil(seconds * 1000)} ms` : `${seconds.toFixed(1)} s`),

  verdicts: {
    unique: "Unique answer",
    multiple: "Several answers",
    none: "No answer",
    unknown: "Out of time",
  },
  advice: { multiple: "Find a fix", none: "Find the conflict" },
  answer: (number) => `Answer ${number}`,
  captions: {
    forced: "Forced",
    conflict: "Conflicting clues",
    "where to fix": "Where to fix",
    "redundant clues": "Redundant clues",
  },
  legend: {
    difference: "Answers differ",
    conflict: "Conflict",
    violation: "Wrong",
    hint: "Next step",
    reason: "Reason",
    fix: "Place to fix",
  },
  previous: "Previous",
  next: "Next",
  save: (format) => `Save ${format}`,
  openIn: (site) => `Open in ${site}`,
  forcedHelp: "What all answers share. A dot or a cross is certain to stay empty; the rest is undecided.",

  fixes: "Each of these gives one answer",
  solvable: "Each of these gives several answers",
  redundant: "Each of these can go alone",
  minimal: "Remove a set that can go together",
  apply: "Apply",
  noFix: "No change was found that gives one answer.",
  allNeeded: "Every clue is needed.",
  noneSpare: "No clue was found that can go.",
  incomplete: "Time ran out, so this may be incomplete.",
  change: (fix) => capital(fix.change),
  entries: (entries) =>
    capital(grouped(entries, what, (name, places) => `${name} at ${places.join(", ")}`).join("; ")),

  nextHint: "Next hint",
  previousHint: "Back",
  mistake: "No answer has these marks",
  solved: "Solved",
  nothingForced: "Nothing more is forced.",
  because: { clue: "Clues used: ", mark: "Marks used: " },
  techniques: {},
  right: "The answer is right",
  wrong: "The answer is wrong",

  width: "Width",
  height: "Height",
  fill: "Fill",
  clear: "Clear",
  cells: (count) => `${counted(count, "cell")}.`,
  editorHelp: "Click or drag to add and remove cells, or use the arrow keys and Space.",
  tile: "Tile with pieces",
  divide: "Divide into congruent parts",
  pieces: "Pieces",
  piecesHelp:
    "Sets (tetrominoes), letters (F, T4) or drawings (##/#.). Add *3 for three copies, * for any number, ? for one or none.",
  parts: "Number of parts",
  turns: "Allow turning",
  flips: "Allow flipping",
  distinct: "Skip symmetric copies",
  find: "Find",
  count: "Count",
  found: { tile: "Tiled", divide: "Divided" },
  none: { tile: "No tiling", divide: "No division" },
  stoppedBy: { timeout: "Out of time", memory: "At the memory limit" },
  total: (job, count) => counted(count, job === "tile" ? "tiling" : "division"),
  atLeast: (total) => `At least ${total}`,
  symmetries: (distinct, shapes) =>
    `${distinct} up to symmetry${shapes ? `, with ${counted(shapes, "shape")}` : ""}`,

  filter: "Find a genre by name",
  genres: (count) => counted(count, "genre"),
  example: (name) => `An example of ${name}`,
  solveExample: "Solve",
};
