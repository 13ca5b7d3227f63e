// The server words its refusals and closings for a terminal. The page leaves out what only a terminal has.

/** @import { Message } from "./protocol.js" */

const TERMINAL_TALK = /, so (this|the) connection is closing|, or \/help| Type \/help for the list\./g;

/**
 * A message as the page puts it.
 * @param {Message} message
 * @returns {Message}
 */
export function reword(message) {
  if (message.type !== "error" && message.type !== "closing") return message;
  return { ...message, message: message.message.replace(TERMINAL_TALK, "") };
}
