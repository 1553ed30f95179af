// Words go in as text nodes, never as HTML, so a pack's text stays text.

export const $ = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const node = document.createElement(tag);
  node.className = className;
  node.append(...children);
  return node;
}

// A button that `app.js` answers by its data.
export function button(data, className, ...children) {
  const node = make("button", className, ...children);
  Object.assign(node.dataset, data);
  return node;
}

export const allOf = (thing, within = document) => [...within.querySelectorAll(`[data-thing="${CSS.escape(thing)}"]`)];
