/** Runs in the page, and names whatever is off the screen, cut short, too small to read or in another's way. */
export function faultsOfLayout() {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const nameOf = (element) => `${element.className || element.tagName} ${element.textContent.slice(0, 20)}`;
  const boxOf = (element) => element.getBoundingClientRect();
  const inkOf = (element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return element.matches('dt, h2') ? range.getBoundingClientRect() : boxOf(element);
  };
  const isIn = (inner, outer) =>
    inner.left > outer.left - 1 &&
    inner.right < outer.right + 1 &&
    inner.top > outer.top - 1 &&
    inner.bottom < outer.bottom + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const controls = all(
    '.tetris-bar :is(.button, .select, label, input, .replay-position span), .site-header :is(a, button)',
  );
  const figures = all('.stage-figures :is(dt, span)');
  const pairs = (some, others) =>
    some.flatMap((one) => others.filter((other) => other !== one).map((other) => [one, other]));
  const { scrollWidth, scrollHeight } = document.documentElement;
  return [
    ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['the page scrolls'] : []),
    ...[...all('.stage, .overlay, .countdown, .notice'), ...controls]
      .filter((each) => !isIn(boxOf(each), screen))
      .map((each) => `off the screen: ${nameOf(each)}`),
    ...all('.overlay, .tetris .button, .tetris-bar label, .stage-figures dd')
      .filter(
        (each) =>
          each.scrollWidth > each.clientWidth + 1 || (!each.matches('dd') && each.scrollHeight > each.clientHeight + 1),
      )
      .map((each) => `cut: ${nameOf(each)}`),
    ...figures
      .filter(
        (each) => !isIn(inkOf(each), boxOf(each.closest('.stage'))) || parseFloat(getComputedStyle(each).fontSize) < 9,
      )
      .map((each) => `not legible: ${nameOf(each)}`),
    ...[...pairs(figures, [...figures, ...all('.overlay, .stage canvas')]), ...pairs(all('.stage'), controls)]
      .filter(([one, other]) => meet(inkOf(one), inkOf(other)))
      .map(([one, other]) => `${nameOf(other)} covers ${nameOf(one)}`),
  ];
}
