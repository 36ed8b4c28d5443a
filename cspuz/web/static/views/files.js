// Puzzles that are dropped on the page or chosen in the file dialog.

const MOST_BYTES = 10e6;

export function acceptFiles(accept, refuse) {
  const input = document.getElementById("file");
  const mark = (dropping) => document.body.classList.toggle("dropping", dropping);

  async function read(file) {
    const text = file.size <= MOST_BYTES && trimmed(await textOf(file));
    if (text && !text.includes("\0")) accept(text);
    else refuse();
  }

  document.getElementById("choose").addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    if (input.files.length) read(input.files[0]);
    // So that the same file, saved again, can be chosen again.
    input.value = "";
  });
  addEventListener("dragover", (event) => {
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    mark(false);
    const { files } = event.dataTransfer;
    const text = trimmed(event.dataTransfer.getData("text"));
    // The page's own picture, dragged by accident.
    if (text.startsWith("data:")) return;
    if (files.length) read(files[0]);
    else if (text) accept(text);
  });
}

// Unlike `File.text`, a FileReader heeds a byte-order mark, and so reads UTF-16 too.
function textOf(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.addEventListener("loadend", () => resolve(reader.result ?? ""));
    reader.readAsText(file);
  });
}

// The space that ends a pzprv3 file shows that its last clue is whole.
export function trimmed(text) {
  if (text.includes("pzprv3")) return text.trimStart();
  // In a spreadsheet's range, tabs at either end are empty cells.
  return text.includes("\t") && !text.includes("/") ? text : text.trim();
}
