// Updates a rendered part around the elements in use. A replaced element loses its caret, selection, uncommitted text
// and open dropdown, and script can restore none of those for a number input or a select.
// No `instanceof` here: a detached window has its own element classes.

/** Set on a focused element by keyboard.ts, and in no template. */
const FOCUS_ATTRIBUTE = "data-keyboard-focus";
const OPEN_EDITOR = "prose-mirror:has([contenteditable=true])";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function getElementKey(element: Element): string {
  const attributes = [...element.attributes]
    .filter(({ name }) => name === "name" || (name.startsWith("data-") && !/^data-(keyboard|tooltip)/.test(name)))
    .map(({ name, value }) => `${name}=${value}`);
  return `${element.tagName} ${element.id || element.getAttribute("name") || attributes.join()}`;
}

/** The element of `next` that has the key of `element`, and its index among the elements with that key. */
function findCounterpart(element: Element, prior: Element, next: Element): Element | undefined {
  const key = getElementKey(element);
  const findMatches = (root: Element): Element[] =>
    [...root.querySelectorAll(element.localName)].filter((each) => getElementKey(each) === key);
  return findMatches(next)[findMatches(prior).indexOf(element)];
}

/** Pairs `element` and its ancestors with their counterparts, as `[next, prior]`. Empty if the structures differ. */
function pairAncestors(element: Element, prior: Element, next: Element): [Element, Element][] {
  const pairs: [Element, Element][] = [];
  let from: Element | null = element;
  let to = findCounterpart(element, prior, next) ?? null;
  if (to?.matches(":disabled")) return [];
  for (; from && from.tagName === to?.tagName; [from, to] = [from.parentElement, to.parentElement]) {
    pairs.push([to, from]);
    if (from === prior) return to === next ? pairs : [];
  }
  return [];
}

function copyAttributes(target: Element, source: Element): void {
  for (const name of target.getAttributeNames())
    if (!source.hasAttribute(name) && name !== FOCUS_ATTRIBUTE) target.removeAttribute(name);
  for (const { name, value } of source.attributes)
    if (target.getAttribute(name) !== value) target.setAttribute(name, value);
}

function updateControl(control: Control, source: Control, isDirty: boolean): void {
  const [previousValue, { value }] = [control.value, source];
  copyAttributes(control, source);
  if (isDirty || control.type === "file") return;
  if (control.innerHTML !== source.innerHTML) control.replaceChildren(...source.childNodes);
  if ("checked" in control && "checked" in source) control.checked = source.checked;
  if (control.value !== value) control.value = value;
  // The next key replaces the new value, as it does after Tab.
  if (previousValue !== value && "select" in control) control.select();
}

/** Never moves a retained child: that would blur it, and close an editor. */
function replaceChildrenAround(parent: Element, children: readonly Node[]): void {
  const retained = new Set(children);
  for (const child of [...parent.childNodes]) if (!retained.has(child)) child.remove();
  let cursor = parent.firstChild;
  for (const child of children) {
    if (child === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(child, cursor);
  }
}

/**
 * Gives `prior` the content of `next`, retaining the focused element and any open editor. `dirtyControl` keeps its
 * uncommitted value. Returns false, with nothing changed, if there is no element to retain.
 */
export function patchPart(prior: Element, next: Element, dirtyControl: EventTarget | null): boolean {
  const { activeElement } = prior.ownerDocument;
  const hasFocus = activeElement && prior.contains(activeElement) && !activeElement.closest("prose-mirror");
  const inUse = [...prior.querySelectorAll(OPEN_EDITOR), ...(hasFocus ? [activeElement] : [])];
  const retained = new Map<Node, Element>(inUse.flatMap((element) => pairAncestors(element, prior, next)));
  for (const [node, element] of retained) {
    const source = node as Element;
    if (element.matches("input, select, textarea"))
      updateControl(element as Control, source as Control, element === dirtyControl);
    else if (!element.matches(OPEN_EDITOR)) {
      copyAttributes(element, source);
      replaceChildrenAround(
        element,
        [...source.childNodes].map((child) => retained.get(child) ?? child),
      );
    }
  }
  return retained.size > 0;
}
