import { expect } from './fixtures.ts';

export const point = (person, name) => person.role('grid').role('button', new RegExp(`^${name}(,|$)`));

export const expectStones = (person, count) => expect.poll(person.css('.board-stone').count).toBe(count);
