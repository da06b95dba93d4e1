export const point = (page, name) =>
  page.getByRole('button', { name: new RegExp(`^${name}(,|$)`) }).and(page.locator('td *'));
export const stones = (page) => page.locator('.board-stone');
export const where = (page) => page.locator('.study-whereabouts');
export const choose = (page, label) => page.getByRole('radio', { name: label, exact: true }).check();
export const pick = (page, name, content) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
