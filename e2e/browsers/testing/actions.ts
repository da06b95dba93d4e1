// What a mouse and a keyboard do, as both kinds of WebDriver take it.
import { Key } from 'selenium-webdriver';

/** From a key's name in `KeyboardEvent.key`. WebDriver's `ENTER` is the keypad's. */
const codeOf = (name) =>
  name.length === 1 ? name : name === 'Enter' ? Key.RETURN : Key[name.replace(/\B[A-Z]/g, '_$&').toUpperCase()];

/** Each chord is a list of keys that are held together. */
export const pressing = (chords) => ({
  type: 'key',
  id: 'keyboard',
  actions: chords.flatMap((keys) => [
    ...keys.map((key) => ({ type: 'keyDown', value: codeOf(key) })),
    ...keys.toReversed().map((key) => ({ type: 'keyUp', value: codeOf(key) })),
  ]),
});

export const clicking = ([x, y]) => ({
  type: 'pointer',
  id: 'mouse',
  parameters: { pointerType: 'mouse' },
  actions: [
    { type: 'pointerMove', x, y, duration: 0 },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ],
});
