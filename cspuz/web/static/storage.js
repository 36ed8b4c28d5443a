// What outlasts the page: settings for good, and each view's address for as long as the tab is open.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {(store: Store, name: string) => string | null} */
export function recall(store, name) {
  try {
    return window[store].getItem(`cspuz.${name}`);
  } catch {
    return null;
  }
}

/** @type {(store: Store, name: string, value: string) => void} */
export function remember(store, name, value) {
  try {
    window[store].setItem(`cspuz.${name}`, value);
  } catch {
    // Where the browser forbids storage, or it is full, the state still has the value.
  }
}
