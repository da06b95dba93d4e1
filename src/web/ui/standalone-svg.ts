/** What a drawing gets from the page's style sheets, and so has to carry with it. Each is inherited. */
const SVG_STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-opacity',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
];

/** The page's fonts do not travel with a file. These are on most machines, and are about as wide. */
const MONO_FONTS = "'IBM Plex Mono', 'Liberation Mono', Menlo, Consolas, monospace";
const SANS_FONTS = "'IBM Plex Sans', Arial, 'Liberation Sans', 'PingFang SC', 'Microsoft YaHei', sans-serif";

/** A computed colour as `#rrggbb` and an opacity, which is all that SVG 1.1 knows. */
function plainColour(colour: string): { hex: string; alpha: number } | undefined {
  const [, space, numbers] = colour.match(/^(rgba?\(|color\(srgb )(.*)\)$/) ?? [];
  if (!numbers) return undefined;
  const [red, green, blue, alpha = 1] = numbers.split(/[ ,/]+/).map(Number);
  const bytes = [red, green, blue].map((level) => Math.round(space.startsWith('rgb') ? level : 255 * level));
  return { hex: `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`, alpha };
}

function portableStylesOf(part: Element): Record<string, string> {
  const computed = getComputedStyle(part);
  const styles = Object.fromEntries(
    SVG_STYLES.map((name) => [name, computed.getPropertyValue(name).replace(/(\d)px/g, '$1')]),
  );
  styles['font-family'] = /mono/i.test(styles['font-family']) ? MONO_FONTS : SANS_FONTS;
  for (const paint of ['fill', 'stroke']) {
    const colour = plainColour(styles[paint]);
    if (!colour) continue;
    styles[paint] = colour.hex;
    styles[`${paint}-opacity`] = String(colour.alpha * Number(styles[`${paint}-opacity`]));
  }
  return styles;
}

/** Turns the styles that a drawing would have on a white page into attributes. */
function fixStyles(drawing: SVGSVGElement): void {
  const stage = document.createElement('div');
  Object.assign(stage.style, { color: 'var(--ink)', position: 'fixed', visibility: 'hidden' });
  stage.style.setProperty('--surface', '#fff');
  stage.append(drawing);
  document.body.append(stage);
  // The build settles each colour at the root, so the whole page has to be light. It is not painted meanwhile.
  const { dataset } = document.documentElement;
  const { theme } = dataset;
  dataset.theme = 'light';
  const parts = [drawing, ...drawing.querySelectorAll('*')];
  // A copy would start its animations afresh.
  for (const animation of drawing.getAnimations({ subtree: true })) animation.cancel();
  const styles = new Map(parts.map((part) => [part, portableStylesOf(part)]));
  const opacities = parts.map((part) => getComputedStyle(part).opacity);
  dataset.theme = theme;
  stage.remove();

  for (const [index, [part, values]] of [...styles].entries()) {
    const inherited = styles.get(part.parentElement as Element);
    for (const [name, value] of Object.entries(values)) {
      if (value === inherited?.[name]) part.removeAttribute(name);
      else part.setAttribute(name, value);
    }
    if (opacities[index] !== '1') part.setAttribute('opacity', opacities[index]);
    for (const name of ['class', 'style', 'tabindex']) part.removeAttribute(name);
  }
}

/**
 * A drawing as a file that stands alone, on a plain ground. Its styles become plain attributes, since word processors read
 * little CSS. They must hang on the drawing's own classes, not its surroundings'. Parts marked `data-screen-only` are
 * left out.
 */
export function standaloneSvg(drawing: SVGSVGElement, ground = '#ffffff'): string {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  for (const part of copy.querySelectorAll('[data-screen-only]')) part.remove();
  fixStyles(copy);

  const { x, y, width, height } = drawing.viewBox.baseVal;
  const paper = document.createElementNS(copy.namespaceURI, 'rect');
  for (const [name, value] of Object.entries({ x, y, width, height, fill: ground, stroke: 'none' })) {
    paper.setAttribute(name, String(value));
  }
  copy.prepend(paper);
  copy.setAttribute('width', String(width));
  copy.setAttribute('height', String(height));
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(copy)}\n`;
}
