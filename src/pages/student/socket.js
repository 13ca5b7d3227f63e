// A WebSocket that comes back by itself until it is told to stop.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;
const CONNECT_MS = 5_000;
/** The server pings every 15 seconds, so this is two missed pings. */
const SILENCE_MS = 35_000;
/** One missed ping is enough when the device has just woken. */
const SILENCE_ON_WAKING_MS = 17_000;

/** @typedef {{onMessage: (message: {type: string}) => void, onLost: () => void}} Listener */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #isWanted = false;
  #retryMs = FIRST_RETRY_MS;
  #heardAt = 0;
  /** The next retry while there is no socket, and the limit on silence while there is one. */
  #timer = 0;
  #url;
  #listener;

  /**
   * @param {string} path Relative to the page, so that it works behind a proxy.
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#url = new URL(path, location.href);
    this.#url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    this.#listener = listener;
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => this.#wake());
  }

  /** Connects afresh, and keeps reconnecting. */
  open() {
    this.close();
    this.#isWanted = true;
    const socket = new WebSocket(this.#url);
    socket.onmessage = (event) => {
      this.#expectWithin(SILENCE_MS);
      this.#listener.onMessage(JSON.parse(event.data));
    };
    socket.onclose = () => this.#lose();
    this.#socket = socket;
    this.#expectWithin(CONNECT_MS);
  }

  /** Disconnects, and stays away. */
  close() {
    this.#isWanted = false;
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * Sends a line, if there is a connection.
   * @param {string} line
   */
  send(line) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(line);
  }

  /** Starts the backoff again. Merely connecting does not, since a full server accepts and then closes. */
  markHealthy() {
    this.#retryMs = FIRST_RETRY_MS;
  }

  /**
   * Gives up on the connection unless something arrives in time.
   * @param {number} limitMs
   */
  #expectWithin(limitMs) {
    this.#heardAt = Date.now();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(), limitMs);
  }

  /** Plans the next try. The delay is spread, so that a class does not come back all at once. */
  #lose() {
    this.close();
    this.#isWanted = true;
    this.#timer = setTimeout(() => this.open(), (this.#retryMs * (1 + Math.random())) / 2);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
    this.#listener.onLost();
  }

  /** Checks at once after a sleep, during which timers stand still. */
  #wake() {
    if (!this.#isWanted || document.hidden) return;
    if (this.#socket && Date.now() - this.#heardAt > SILENCE_ON_WAKING_MS) this.#lose();
    if (this.#isWanted && !this.#socket) this.open();
  }
}
