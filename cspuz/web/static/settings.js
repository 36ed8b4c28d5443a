// Settings that outlast a visit. Where the browser forbids storage, they last until the page is left.

const current = new Map();

export function setting(name) {
  try {
    return current.get(name) ?? localStorage.getItem(`cspuz.${name}`);
  } catch {
    return null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(`cspuz.${name}`, value);
  } catch {
    current.set(name, value);
  }
}
