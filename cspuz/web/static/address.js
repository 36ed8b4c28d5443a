// The page's address says what it shows, so bookmarks and the Back button work.

const LONGEST_ADDRESS = 500_000;

export function addressOf(fields) {
  // These marks are legal after a #, and leave a puzzle's URL readable.
  return `#${new URLSearchParams(fields)}`.replace(/%(2F|3A|3F|2C)/g, decodeURIComponent);
}

export function readAddress() {
  // A puzz.link address with its host swapped for ours.
  if (location.search) history.replaceState(null, "", `./${addressOf({ p: location.search.slice(1) })}`);
  return history.state ?? Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

// Unlike a link, this acts at once, and also when the address stays the same.
export function go(fields) {
  const address = addressOf(fields);
  // Browsers refuse an address as long as a very large file.
  if (address.length > LONGEST_ADDRESS) history.pushState(fields, "", "#large");
  else if (address !== location.hash) history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}
