// The server's messages, as docs/protocol.md gives them, and the way from a message to its handler.

/**
 * @typedef {"guessing" | "flip"} GameName
 * @typedef {{tile: string, state: "down" | "up" | "matched", color: string | null}} Tile
 * @typedef {{place: number, name: string, you: boolean, busts: number, best_balance: number | null,
 *   bank_rounds: number | null, boards_started: number, fewest_clicks: number | null}} Place
 * @typedef {Record<GameName, Place[]>} League
 * @typedef {{place: number, name: string, balance: number}} Seat
 */

/**
 * @typedef {object} Prompts
 * @property {{}} name
 * @property {{}} code
 * @property {{balance: number, min: number, max: number, step: number}} bet
 * @property {{card: number, stake: number}} guess
 * @property {{board: Tile[], clicks: number, first: string | null}} tile
 * @property {{game: GameName}} play_again
 * @property {{balance: number, min: number, max: number, step: number, round: number, seconds: number}} table_bet
 * @property {{card: number, stake: number, round: number, seconds: number}} table_guess
 * @property {{}} table_over
 */

/**
 * @typedef {object} Messages
 * @property {{prompt: string}} prompt
 * @property {{code: string, message: string}} error
 * @property {{message: string}} code_needed
 * @property {{name: string, returning: boolean, code: string | null}} welcome
 * @property {{pass: string}} pass
 * @property {{hash: string, start: number, step: number, bank: number, round_limit: number | null}} game
 * @property {{first_round: number, balances: number[]}} history
 * @property {{round: number, balance: number}} round
 * @property {{round: number, stake: number, card: number, balance: number}} card
 * @property {{round: number, stake: number, card: number, computer_card: number, guess: "H" | "L",
 *   outcome: "win" | "tie" | "loss", payout: number, balance: number}} result
 * @property {{name: string, ending: "quit" | "bust" | "bank" | "round_limit", balance: number, net: number,
 *   hash: string, seed: string}} farewell
 * @property {{balance: number, stake: number, net: number}} parked
 * @property {{hash: string}} board
 * @property {{tile: string, color: string, result: "first" | "match" | "no_match" | "turned_back"}} flip
 * @property {{board: Tile[], clicks: number, best: number, hash: string, seed: string}} board_finished
 * @property {{hash: string, seed: string}} board_abandoned
 * @property {{on: boolean, message: string}} hold
 * @property {{people: League, bots: League, unranked: boolean, hidden: boolean}} top
 * @property {{lesson: number, guessing: boolean, flip: boolean, points: boolean}} lesson
 * @property {{message: string}} notice
 * @property {{on: boolean, message: string}} pause
 * @property {{message: string}} time_up
 * @property {{ending: string, balance: number, net: number, hash: string, seed: string, round: object | null,
 *   message: string}} game_closed
 * @property {{name: string}} renamed
 * @property {{code: string, message: string}} closing
 * @property {{message: string}} dropped
 * @property {{rounds: number, seconds: number, hash: string, balance: number, ranked: boolean, first_round: number}} table
 * @property {{round: number, rounds: number, seconds: number, balance: number, playing: boolean}} table_round
 * @property {{}} table_answered
 * @property {{round: number, seconds: number, card: number, stake: number | null, balance: number}} table_card
 * @property {{round: number, card: number, computer_card: number, higher: number, lower: number, balance: number,
 *   automatic: boolean, result: Messages["result"] | null}} table_result
 * @property {{podium: Seat[], bots: Seat[], place: number | null, balance: number, hash: string, seed: string}} table_over
 */

/**
 * @template T
 * @typedef {{[Kind in keyof T]?: (message: T[Kind]) => void}} Routes
 */

/**
 * Hands a message to the handler for its kind. A kind that has none is ignored, as the protocol asks.
 * @param {object} routes
 * @param {string} kind
 * @param {object} message
 */
export function route(routes, kind, message) {
  if (Object.hasOwn(routes, kind)) Reflect.get(routes, kind)(message);
}
