/** SHA-256 and its HMAC (FIPS 180-4, RFC 2104). `crypto.subtle` is missing on a LAN without TLS. */

const BLOCK = 64;

/** @type {number[]} */
const PRIMES = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** @param {number} root */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);
const INITIAL = PRIMES.slice(0, 8).map(Math.sqrt).map(fraction);
const ROUNDS = PRIMES.map(Math.cbrt).map(fraction);

/**
 * @param {number} word
 * @param {number} bits
 */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/**
 * @param {Uint8Array} message
 * @returns {Uint8Array}
 */
export function sha256(message) {
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK) * BLOCK);
  padded.set(message);
  padded[message.length] = 0x80;
  const view = new DataView(padded.buffer);
  view.setUint32(padded.length - 4, message.length * 8);
  let hash = INITIAL;
  for (let start = 0; start < padded.length; start += BLOCK) hash = compress(hash, view, start);
  return Uint8Array.from(hash.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/**
 * @param {number[]} hash
 * @param {DataView} view
 * @param {number} start
 */
function compress(hash, view, start) {
  const words = Array.from({ length: 16 }, (_, index) => view.getInt32(start + 4 * index));
  for (let index = 16; index < 64; index++) {
    const [far, near] = [words[index - 15], words[index - 2]];
    const mixed =
      (turn(far, 7) ^ turn(far, 18) ^ (far >>> 3)) + (turn(near, 17) ^ turn(near, 19) ^ (near >>> 10));
    words.push((words[index - 16] + words[index - 7] + mixed) | 0);
  }
  let state = hash;
  for (const [index, word] of words.entries()) {
    const [a, b, c, d, e, f, g, h] = state;
    const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[index] + word;
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    state = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  return state.map((word, index) => (word + hash[index]) | 0);
}

/**
 * @param {Uint8Array} key
 * @param {Uint8Array} message
 */
export function hmac(key, message) {
  const block = new Uint8Array(BLOCK);
  block.set(key.length > BLOCK ? sha256(key) : key);
  const inner = sha256(Uint8Array.of(...block.map((byte) => byte ^ 0x36), ...message));
  return sha256(Uint8Array.of(...block.map((byte) => byte ^ 0x5c), ...inner));
}
