// A row of tabs, each of which shows the panel that its `aria-controls` names.

import { byId } from "../shared/dom.js";

/**
 * Makes a tab list answer to the mouse and to the arrow keys. Returns the way to open a panel by its id.
 * @param {HTMLElement} list
 * @param {(id: string) => void} onOpen
 */
export function createTabs(list, onOpen = () => {}) {
  const tabs = [...list.querySelectorAll("button")];
  const ids = tabs.map((tab) => tab.getAttribute("aria-controls") ?? "");

  /** @param {string} id */
  function open(id) {
    tabs.forEach((tab, index) => {
      const isOpen = ids[index] === id;
      tab.setAttribute("aria-selected", String(isOpen));
      tab.tabIndex = isOpen ? 0 : -1;
      byId(ids[index]).hidden = !isOpen;
    });
    onOpen(id);
  }

  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => open(ids[index]));
    tab.addEventListener("keydown", (event) => {
      const last = tabs.length - 1;
      const target = { ArrowLeft: index + last, ArrowRight: index + 1, Home: 0, End: last }[event.key];
      if (target === undefined || event.altKey) return;
      event.preventDefault();
      open(ids[target % tabs.length]);
      tabs[target % tabs.length].focus();
    });
  });
  return open;
}
