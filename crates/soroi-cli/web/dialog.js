import { button, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { t } from "./words/index.js";

/** @import { Child } from "./dom.js" */

export const closeDialog = () => document.querySelector("dialog")?.close();

/** @param {() => void} onclose @param {Child} content */
const modal = (onclose, content) =>
  h(
    "dialog",
    {
      "aria-labelledby": "dialog-title",
      mount: (/** @type {HTMLDialogElement} */ dialog) => dialog.showModal(),
      onclose,
    },
    content,
  );

/** Something to read, over the page. @param {string} title @param {() => void} forget @param {Child} content */
export const sheetView = (title, forget, content) =>
  modal(
    forget,
    h(
      "div.panel.form.sheet",
      null,
      h("div.row.spread", null, h("h2", { id: "dialog-title" }, title), iconButton("close", t.close, closeDialog)),
      h("div.form-fields", { tabindex: 0, role: "group", "aria-label": title }, content),
    ),
  );

/**
 * A form over the lab. Its result and its buttons stay in sight while its fields scroll.
 * @param {string} title
 * @param {{ fields: Child, result: Child, save: () => void, forget: () => void, saveLabel?: string, extra?: Child }} form
 */
export const dialogView = (title, { fields, result, save, forget, saveLabel = t.save, extra }) =>
  modal(
    forget,
    h(
      "div.panel.form",
      null,
      h("h2", { id: "dialog-title" }, title),
      h("div.form-fields", null, fields),
      result,
      h("div.row.ending", null, extra, button(t.cancel, closeDialog), button(saveLabel, save, { class: "primary" })),
    ),
  );
