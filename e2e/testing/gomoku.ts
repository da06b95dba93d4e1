import { parseMoves } from '../../src/gomoku/rules/index.ts';

/** The Gomoku page as a player sees it. */
export function gomokuOn(page) {
  const board = page.getByRole('grid');
  return {
    point: (name) => board.getByLabel(new RegExp(`^${name}(,|$)`)),
    stones: page.locator('.board-stone'),
    preview: page.locator('.board-preview'),
    headline: page.locator('.status-headline'),
    state: page.getByRole('img', { name: /^STATE/ }),
    entry: page.getByRole('textbox'),
    error: page.locator('.point-entry').getByRole('alert'),
    button: (name) => page.getByRole('button', { name, exact: true }),

    /** Opens the page on a stored game, which fixes the computer's seed. Without a level it is for two players. */
    async open({ moves = '', rule = 'freestyle', level, seed = 1, origin = '' } = {}) {
      const match = { game: { size: 15, rule, moves: parseMoves(moves, 15).value }, black: 'one' };
      const saved = JSON.stringify({ version: 1, data: { match, computer: level && { level, seed } } });
      await page.addInitScript((saved) => {
        if (location.host) localStorage['stonefall.gomoku.table'] ??= saved;
      }, saved);
      await page.goto(`${origin}/#/gomoku`);
      await board.waitFor();
    },

    async type(text) {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
  };
}
