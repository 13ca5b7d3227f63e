// The dialog of a roster's preview: its choices, and the file as a table with a tick for each row.

import { byId, byIdAs, html, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";

/**
 * @typedef {{name: string, student_id: string | null, row: number}} Listed
 * @typedef {{row: number, cells: string[], is_used: boolean}} FileRow
 */

/**
 * @typedef {object} FileTable The start of a file, and what the server made of it. All count from 1.
 * @property {string[]} sheets
 * @property {number | null} sheet
 * @property {string[]} columns
 * @property {number[]} name_columns
 * @property {number | null} id_column
 * @property {FileRow[]} rows
 * @property {number} more_rows
 */

/** Puts the dialog on the page. It has no form, so Enter on a choice submits nothing. */
export function addDialog() {
  const choices = html(
    "div",
    { id: "roster-choices" },
    menu("roster-sheet", "Sheet"),
    menu("name-column", "Names, or first names"),
    menu("second-column", "Last names, if apart"),
    menu("id-column", "Student IDs"),
  );
  const numbering = html(
    "label",
    { id: "duplicates-choice", class: "check" },
    html("input", { id: "number-duplicates", type: "checkbox" }),
    "Number the students who share a name",
  );
  const table = html(
    "div",
    { id: "roster-table", class: "scroller", tabindex: 0, role: "group", "aria-label": "Rows of the file" },
    html("table", {}, html("thead", { id: "roster-head" }), html("tbody", { id: "roster-students" })),
  );
  const buttons = html(
    "div",
    { id: "roster-actions", class: "row" },
    html("button", { id: "import", class: "button primary" }, "Import"),
    html("button", { id: "cancel-import", class: "button" }, "Cancel"),
    html("p", { id: "roster-more", class: "muted" }),
  );
  const content = html(
    "div",
    { class: "stack" },
    html("h2", { id: "preview-title" }, "Check the roster"),
    html("p", { id: "roster-summary", role: "status" }),
    html("p", { id: "roster-error", class: "error", role: "alert", "data-error": "" }),
    choices,
    numbering,
    table,
    html("ul", { id: "roster-notes", class: "muted" }),
    buttons,
  );
  document.body.append(html("dialog", { id: "roster", "aria-labelledby": "preview-title" }, content));
  return byIdAs("roster", HTMLDialogElement);
}

/**
 * An empty menu with its label.
 * @param {string} id
 * @param {string} label
 */
function menu(id, label) {
  return html("label", { id: `${id}-choice` }, label, html("select", { id, class: "field" }));
}

/**
 * Shows a file and what was made of it, or with null, no file.
 * @param {FileTable | null} table
 * @param {Listed[]} students None if the file was refused.
 */
export function drawFile(table, students) {
  byId("roster-choices").hidden = !table;
  byId("roster-table").hidden = !table?.rows.length;
  const more = table?.more_rows ?? 0;
  setText("roster-more", more > 0 ? `The cells of the last ${count(more, "row")} are not shown.` : "");
  if (!table) return;
  const [first, ...rest] = table.name_columns;
  fillMenu("roster-sheet", new Option("Choose…", ""), table.sheets, table.sheet);
  fillMenu("name-column", new Option("Choose…", ""), table.columns, first);
  fillMenu("second-column", new Option("None", ""), table.columns, rest.at(-1));
  fillMenu("id-column", new Option("No IDs", "none"), table.columns, table.id_column);
  byId("roster-sheet-choice").hidden = table.sheets.length < 2;
  drawRows(table, students);
}

/**
 * Offers numbered sheets or columns, and hides the menu if there are none.
 * @param {string} id
 * @param {HTMLOptionElement} nothing
 * @param {string[]} labels
 * @param {number | null | undefined} chosen
 */
function fillMenu(id, nothing, labels, chosen) {
  const select = byIdAs(id, HTMLSelectElement);
  const options = labels.map((label, index) => new Option(`${index + 1}: ${label}`, String(index + 1)));
  select.replaceChildren(nothing, ...options);
  select.selectedIndex = chosen ?? 0;
  byId(`${id}-choice`).hidden = labels.length === 0;
}

/**
 * Draws each row beside the student that it gives. The tick that had the focus keeps it.
 * @param {FileTable} table
 * @param {Listed[]} students
 */
function drawRows({ rows, name_columns, id_column }, students) {
  const focused = document.activeElement?.id ?? "";
  const byRow = new Map(students.map((student) => [student.row, student]));
  const lastShown = rows.at(-1)?.row ?? 0;
  const later = students.filter(({ row }) => row > lastShown);
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const columns = Array.from({ length: width }, (_, index) => index + 1);
  const chosen = [...name_columns, id_column];

  /** @param {FileRow} row */
  const line = ({ row, cells, is_used }) => {
    const tick = html("input", { id: `roster-row-${row}`, type: "checkbox", value: row });
    tick.setAttribute("aria-label", `Row ${row}`);
    tick.toggleAttribute("checked", is_used);
    const isRead = (/** @type {number} */ column) => is_used && chosen.includes(column);
    return html(
      "tr",
      { class: is_used ? "" : "is-skipped" },
      html("td", {}, html("label", { class: "check" }, tick, String(row))),
      cell(byRow.get(row)?.name, "is-result"),
      cell(byRow.get(row)?.student_id, "is-result"),
      ...columns.map((column) => cell(cells[column - 1], isRead(column) ? "is-chosen" : "")),
    );
  };
  const headings = ["Row", "Imported as", "Student ID", ...columns.map((column) => `Column ${column}`)];
  byId("roster-head").replaceChildren(html("tr", {}, ...headings.map((text) => html("th", {}, text))));
  const all = [...rows, ...later.map(({ row }) => ({ row, cells: [], is_used: true }))];
  byId("roster-students").replaceChildren(...all.map(line));
  if (focused.startsWith("roster-row-")) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * One cell of the table.
 * @param {string | null | undefined} text
 * @param {string} kind
 */
function cell(text, kind) {
  return html("td", { class: kind }, html("bdi", {}, text ?? ""));
}
