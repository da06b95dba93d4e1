import { expect, test } from './testing/fixtures.ts';
import { pixelsOf } from './testing/pictures.ts';

test('a starter goes through Yosys, draws its frame, and follows a switch', async ({ ada, gateway }) => {
  const colourAt = (x, y) => async () => {
    const { data, width, channels } = await pixelsOf(ada.css('.lab-monitor canvas'));
    return [...data.slice((y * width + x) * channels).slice(0, 3)];
  };
  await ada.open(`${gateway.lan}#/verilog?starter=bars`);
  await expect.poll(ada.css('.lab-monitor[data-on="true"]').count, { timeout: 90_000 }).toBe(1);
  await expect.poll(colourAt(120, 100)).toEqual([255, 255, 0]);

  await ada.role('checkbox', 'SW11 sw[11]').click();
  await expect.poll(colourAt(320, 440)).toEqual([136, 0, 0]);
});
