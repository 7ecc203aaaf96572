/** What the table's page gives to a game's drawing. Each game has `games/SLUG.js` and `games/SLUG.css`. */

/** @typedef {{type: string} & Record<string, any>} Move */
/** @typedef {{text: string, sound: string} & Record<string, any>} News */

/**
 * @typedef {object} Scene
 * @property {any} view What this seat may see.
 * @property {Move[]} moves Those that are legal for it now.
 * @property {number | null} seat Null for a spectator.
 * @property {number | null} turn Null once the game is over.
 * @property {boolean} finished Whether it was played to its end. A table can also be closed at any moment.
 * @property {string[]} names By seat.
 * @property {Record<string, any>} options
 * @property {News[]} news What has just happened, for animation; empty when the scene is merely drawn again.
 * @property {Record<string, any>} draft The game's own notes, such as the dice picked. A move of one's own empties it.
 * @property {() => void} redraw After changing `draft`.
 * @property {(move: Move) => void} act
 * @property {(seat: number, ...children: (Node | string)[]) => HTMLElement} place A seat's box: its name, whether
 *   it is awaited or a bot is playing it, and then the children.
 * @property {number[]} others The seats in the order of play from one's left; all of them for a spectator.
 */

/**
 * A game's module exports `draw`, of this type. The page puts `felt` on the table and `controls` below it, within
 * reach of a thumb, and says `prompt` until the game is over.
 * All that can be done is a button from `pieces.js`.
 * @typedef {(scene: Scene) => {felt: Node[], controls: Node[], prompt: string}} Draw
 */

/**
 * @param {Scene} scene
 * @param {string} type
 * @param {Record<string, string | number | number[]>} [details]
 * @returns {(() => void) | undefined} What makes that move, if it is legal.
 */
export function offer({ moves, act }, type, details = {}) {
  const wanted = Object.entries({ type, ...details });
  const move = moves.find((each) => wanted.every(([name, value]) => String(each[name]) === String(value)));
  return move && (() => act(move));
}
