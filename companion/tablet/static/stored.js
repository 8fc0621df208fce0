// Small values that the browser keeps. It may refuse to, and the page must work all the same.
function shelf(name) {
  const attempt = (action) => {
    try {
      return action(window[name]);
    } catch {
      return null;
    }
  };
  return {
    get: (key) => attempt((storage) => storage.getItem(key)) ?? "",
    // Returns whether the value was kept.
    set: (key, value) => attempt((storage) => storage.setItem(key, value)) !== null,
    remove: (key) => attempt((storage) => storage.removeItem(key)),
  };
}

export const lasting = shelf("localStorage");
export const forThisTab = shelf("sessionStorage");
