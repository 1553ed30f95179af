// The referee's fixes. The engine gives a form for each kind of change, so none is known by name.

import { $, make } from "./dom.js";

const form = $("fixes").querySelector("form");
const fault = form.querySelector(".fault");
const spoken = (word) => word.replaceAll("_", " ").replace(/^./, (it) => it.toUpperCase());

function input({ kind, optional, choices }, names) {
  if (kind !== "choice") {
    const [type, checked] = kind === "flag" ? ["checkbox", true] : ["number", false];
    return Object.assign(make("input", ""), { type, checked, required: !checked });
  }
  const isShared = (id) => choices.some((other) => other !== id && names[other] === names[id]);
  const options = choices.map((id) => new Option(names[id] && !isShared(id) ? names[id] : spoken(id), id));
  if (options.length > 12) options.sort((one, other) => one.text.localeCompare(other.text));
  return Object.assign(make("select", "", ...options, ...(optional ? [new Option("None", "")] : [])), { required: !optional });
}

const valueOf = ({ type, checked, value }) => (type === "checkbox" ? checked : type === "number" ? Number(value) : value || null);

// One change: its kind, what that does, and its fields.
function change(forms, names) {
  const kind = make("select", "", ...forms.map(({ action }) => new Option(spoken(action), action)));
  kind.name = "type";
  const node = make("fieldset", "", make("label", "", "Change", kind));
  kind.onchange = () => {
    const { label, fields } = forms[kind.selectedIndex];
    const row = (field) => make("label", "", spoken(field.name), Object.assign(input(field, names), { name: field.name }));
    while (node.children.length > 1) node.lastChild.remove();
    node.append(make("p", "", label), ...fields.map(row));
  };
  kind.onchange();
  return node;
}

// `fix` takes the changes, and gives the reason if they are refused.
export function openFixes(forms, names, fix) {
  $("changes").replaceChildren(change(forms, names));
  $("another").onclick = () => $("changes").append(change(forms, names));
  fault.textContent = "";
  form.oninput = () => (fault.textContent = "");
  form.onsubmit = (event) => {
    event.preventDefault();
    const entered = ({ elements }) => Object.fromEntries([...elements].map((it) => [it.name, valueOf(it)]));
    fault.textContent = fix([...$("changes").children].map(entered)) ?? "";
    if (!fault.textContent) $("fixes").close();
  };
  $("fixes").showModal();
}
