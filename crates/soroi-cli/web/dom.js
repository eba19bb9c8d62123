// Views describe elements, and `render` edits the page to match, so that focus and animations survive a redraw.
// A string only ever becomes a text node or an attribute's value, never markup.

/**
 * Attributes, and also: `key` tells siblings apart, `class` may be a list with gaps, `style` holds custom
 * properties, `on…` are listeners, and `mount` is called once the element is on the page.
 * @typedef {Record<string, any>} Props
 * @typedef {{ tag: string, props: Props, children: (View | string)[] }} View
 * @typedef {View | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

/** @type {WeakMap<Node, View>} */
const shown = new WeakMap();

/**
 * @param {string} selector a tag, then any classes, as in `button.primary`
 * @param {Props | null} [props]
 * @param {Children} children
 * @returns {View}
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [classes, props?.class].flat().filter(Boolean).join(" ");
  const key = `${selector} ${props?.key ?? ""}`;
  return { tag, props: { ...props, key, class: names || null }, children: flatten(children) };
}

/** @param {Element} parent @param {Child} content */
export function render(parent, content) {
  /** @type {(() => void)[]} */
  const mounted = [];
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  patchChildren(parent, flatten([content]), mounted);
  if (focused?.isConnected && focused !== document.activeElement) focused.focus({ preventScroll: true });
  mounted.forEach((mount) => mount());
}

/** @param {Children} children @returns {(View | string)[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/** @param {Element} parent @param {(View | string)[]} views @param {(() => void)[]} mounted */
function patchChildren(parent, views, mounted) {
  /** @type {Map<string | undefined, ChildNode[]>} Text nodes have no key. */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = shown.get(node)?.props.key;
    if (!spare.get(key)?.push(node)) spare.set(key, [node]);
  }
  const nodes = views.map((view) => {
    if (typeof view !== "string") return spare.get(view.props.key)?.shift() ?? create(parent, view, mounted);
    return spare.get(undefined)?.shift() ?? document.createTextNode(view);
  });
  // Leftovers go first, so that as few nodes as possible have to move.
  [...spare.values()].flat().forEach((node) => node.remove());
  let next = parent.firstChild;
  nodes.forEach((node, place) => {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const view = views[place];
    if (typeof view !== "string") patch(/** @type {HTMLElement} */ (node), view, mounted);
    else if (node.nodeValue !== view) node.nodeValue = view;
  });
}

/** @param {Element} parent @param {View} view @param {(() => void)[]} mounted */
function create(parent, { tag, props }, mounted) {
  const element = document.createElementNS(tag === "svg" ? "http://www.w3.org/2000/svg" : parent.namespaceURI, tag);
  if (props.mount) mounted.push(() => props.mount(element));
  return element;
}

/** @param {HTMLElement} element @param {View} view @param {(() => void)[]} mounted */
function patch(element, view, mounted) {
  const before = shown.get(element);
  if (before === view) return;
  shown.set(element, view);
  // A list's options must be there before its value is set.
  patchChildren(element, view.children, mounted);
  for (const name of Object.keys({ ...before?.props, ...view.props })) {
    if (view.props[name] !== before?.props[name] || isStray(element, name)) set(element, name, view.props[name]);
  }
}

/** Whether a control may show something other than what was last drawn, and is not being typed in. */
const isStray = (/** @type {Element} */ element, /** @type {string} */ name) =>
  name === "checked" || (name === "value" && (element.localName === "select" || element !== document.activeElement));

/** @param {HTMLElement} element @param {string} name @param {any} value */
function set(element, name, value) {
  if (name === "key" || name === "mount") return;
  if (name === "style") {
    Object.entries(value ?? {}).forEach(([property, setting]) => element.style.setProperty(property, setting));
  } else if (name.startsWith("on") || name === "value" || name === "checked") {
    Reflect.set(element, name, value ?? null);
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
