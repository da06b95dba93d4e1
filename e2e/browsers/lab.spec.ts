import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { exportProject } from '../../src/tetris/boards/export/project.ts';
import { textIn } from '../../src/tetris/testing/screen.ts';
import { expect, test } from './testing/fixtures.ts';
import { pixelsOf } from './testing/pictures.ts';

const settled = (person) => expect.poll(person.css('.lab[aria-busy="false"]').count).toBe(1);
const clocks = async (person) => Number((await person.role('timer').text()).replace(/\D/g, ''));

async function click(person, ...controls) {
  for (const control of controls) {
    await (typeof control === 'string' ? person.button(control) : control).click();
    await settled(person);
  }
}

async function powerOn(person, app) {
  await person.open(`${app}#/lab`);
  const prompt = async () => textIn((await pixelsOf(person.css('.lab-monitor canvas'))).data, 13, 10, 5);
  await expect.poll(prompt).toBe('PRESS');
  await click(person, 'Pause');
}

test('the picture appears, a breakpoint stops on the very clock, and time steps back', async ({ ada, gateway }) => {
  await powerOn(ada, gateway.lan);
  await click(ada, 'Figures');
  const { bytes } = await ada.download(ada.button('Monitor as PNG'));
  expect(textIn(decode(bytes).data, 13, 10, 5)).toBe('PRESS');

  await click(ada, 'Break when', 'Datapath', 'Start');
  await ada.field('Signal').fill('n');
  await ada.field('Takes the value').fill('3');
  await click(ada, 'Add', 'Run');
  await ada.sees('Break: core.datapath.n becomes 3');
  const row = ada.css('[data-register="n"] b');
  expect(await row.text()).toBe('3');

  const now = await clocks(ada);
  await click(ada, ada.field('Clock'), 'Step back');
  expect([await row.text(), await clocks(ada)]).toEqual(['2', now - 1]);
});

test('a bouncing press is drawn as waveforms, which download', async ({ ada, gateway }) => {
  await powerOn(ada, gateway.local);
  await click(ada, 'Experiments', ada.field(/^The contacts bounce/), ada.field('1 µs'), 'Press Left once');
  await ada.sees('closed 5 times, and the piece moved 5 times');
  await expect.poll(ada.css('[data-lane="core.datapath.m"] text').texts).toEqual(['7', '6', '5', '4', '3', '2']);

  const saved = async (name) => String((await ada.download(ada.button(name))).bytes);
  expect(await saved('Download the view as VCD')).toMatch(/\$var .* btn_left [\s\S]*^#\d+$/m);
  const svg = await saved('Download the view as SVG');
  expect(svg).toContain('>btn_left<');
  // Each browser has its own way to write a computed colour.
  expect(svg.match(/(fill|stroke)="(?!#[\da-f]{6}"|none")[^"]*"/g)).toBeNull();
});

test('the source is shown beside its Verilog, and the project downloads whole', async ({ ada, gateway }) => {
  const { files } = exportProject('zedboard');
  await powerOn(ada, gateway.local);
  await click(ada, 'Source');
  expect(
    await ada
      .role('region', /^TypeScript/)
      .css('pre')
      .text(),
  ).toBe(readFileSync('src/tetris/circuit/control.ts', 'utf8'));
  expect(
    await ada
      .role('region', /^Verilog/)
      .css('pre')
      .text(),
  ).toBe(files.get('control.v'));

  const { name, bytes } = await ada.download(ada.role('button', /^Download the project/));
  expect(name).toBe('stonefall_zedboard.zip');
  const zipped = Object.entries(unzipSync(bytes)).map(([path, file]) => [path.replace(/^\w+\//, ''), strFromU8(file)]);
  expect(new Map(zipped)).toEqual(files);
});
